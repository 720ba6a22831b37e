format: 1
extends: chess
title: {en: Grasshopper chess, sk: Šach s cvrčkami}
about:
  en: Chess with a rank of grasshoppers, which move only by hopping over another piece. The pawns
    stand in front of them, and have no double step.
  sk: Šach s radom cvrčkov, ktoré sa hýbu len preskokom cez inú figúrku. Pešiaci stoja pred nimi a
    nemajú dvojkrok.
credit:
  en: The grasshopper is T. R. Dawson's, and the game Joseph Boyer's.
  sk: Cvrčka vymyslel T. R. Dawson, túto hru Joseph Boyer.

equipment:
  zones: {dark: null}
  pieces:
    grasshopper: {letter: G, outline: M6 57Q5 42 19 41L48 48 68 19Q75 16 75 24L64 54 95 67Q64 81 34 70L17 70Q7 67 6 57ZM64 54 55 67M48 48 44 60M75 22 85 88M85 88H94M17 41 24 20M24 20 38 12M11 44 8 18M28 70 22 88M22 88H15M40 72 45 88M45 88H38M16 53h.1M28 44V69}
  fen: {en_passant: null}
  still_impossible: [kings, pocket, ninth_pawn, stray_pawn, castling_king, castling_rook, exposed_king]
setup:
  grasshopper: row 2
  pawn: row 3

words:
  grasshopper: {en: grasshopper, sk: cvrček}

remove: [double-step, en-passant]

replace:
  - name: repetition
    text:
      en: The game is drawn when a position stands for the fifth time, with the same player to move
        and the same rights to castle.
      sk: Partia sa končí remízou, keď sa po piaty raz objaví tá istá pozícia s tým istým hráčom na
        ťahu a s rovnakým právom na rošádu.
    law: |
      remember positions with rights
      draw when repetitions >= 5
  - name: dead-position
    text:
      en: The game is drawn when only the two kings are left.
      sk: Partia sa končí remízou, keď na šachovnici zostanú len králi.
    law: draw when no standing except king
    examples:
      - from: turn=white a1=white.king b2=black.pawn f6=black.king
        play: a1-b2
        result: {white: 1, black: 1}

add:
  - id: 6a
    name: grasshopper
    text:
      en: The grasshopper goes along a queen's line, hops over the first piece of either side, and
        lands just behind it. With nothing to hop over it cannot move. A pawn may also be promoted
        to a grasshopper.
      sk: Cvrček ide po línii dámy, preskočí prvú figúrku ktorejkoľvek farby a dopadne hneď za ňu.
        Ak nemá čo preskočiť, nemôže sa pohnúť. Aj pešiak sa smie premeniť na cvrčka.
    law: |
      allow move grasshopper by seek [orthogonal, diagonal] then step onward
      widen promotions with grasshopper
    examples:
      - from: 7k/8/2r5/2p5/8/8/2G2P2/K7 w - - 0 1
        legal: c2-c6 c2-g2
        refused: c2-c4 c2-c5 c2-h2 c2-e4
      - from: 8/1P6/8/7k/8/8/8/K7 w - - 0 1
        play: b7-b8=grasshopper
        then: b8=white.grasshopper
