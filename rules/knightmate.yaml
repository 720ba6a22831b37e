format: 1
extends: chess
title: {en: Knightmate, sk: Jazdecký mat}
about:
  en: Chess in which king and knights swap their moves. The king leaps, and two commoners step
    beside him.
  sk: Šach, v ktorom si kráľ a jazdci vymenili chôdzu. Kráľ skáče a namiesto jazdcov kráčajú dvaja
    poddaní.
credit:
  en: Invented by Bruce Zimov in 1972.
  sk: Hru vymyslel Bruce Zimov v roku 1972.

equipment:
  zones: {dark: null}
  pieces:
    knight: null
    commoner: {letter: M, outline: M24 92V80H30L32 66Q12 44 24 32Q33 24 43 31A9 9 0 1 1 57 31Q67 24 76 32Q88 44 68 66L70 80H76V92ZM32 66H68M30 80H70}
  still_impossible: [kings, pocket, ninth_pawn, stray_pawn, castling_king, castling_rook, en_passant, exposed_king,
    earlier_check]
setup:
  knight: null
  commoner: row 1 file [2, 7]

words:
  knight: null
  commoner: {en: commoner, sk: poddaný}

remove: knight

replace:
  - name: king
    text:
      en: The king leaps two squares one way and one across, over anything.
      sk: Kráľ skáče o dve polia rovno a o jedno nabok, ponad čokoľvek.
    law: allow move king by leap 1 2
    examples:
      - legal: e1-d3 e1-f3
      - from: turn=white a1=white.king a5=black.pawn f6=black.king
        only: a1-b3 a1-c2
  - name: promotion
    text:
      en: A pawn that reaches the far rank becomes a queen, a rook, a bishop or a commoner, as its
        player chooses.
      sk: Pešiak, ktorý dôjde na posledný rad, sa podľa hráčovej voľby mení na dámu, vežu, strelca
        alebo poddaného.
    law: promote pawn to [queen, rook, bishop, commoner] when target is in last_row
    examples:
      - from: 8/1P6/8/7k/8/8/8/K7 w - - 0 1
        legal: b7-b8=queen b7-b8=rook b7-b8=bishop b7-b8=commoner
        refused: b7-b8 b7-b8=king
  - name: dead-position
    text:
      en: The game is drawn when only the two kings are left.
      sk: Partia sa končí remízou, keď na šachovnici zostanú len králi.
    law: draw when no standing except king
    examples:
      - from: turn=white a1=white.king b3=black.pawn f6=black.king
        play: a1-b3
        result: {white: 1, black: 1}

add:
  - id: 6
    name: commoner
    text:
      en: The commoners begin where the knights would. One steps a square in any direction, and
        knows no check.
      sk: Poddaní začínajú na miestach jazdcov. Chodia o jedno pole ktorýmkoľvek smerom a šach sa
        ich netýka.
    law: allow move commoner by step [orthogonal, diagonal]
    examples:
      - from: turn=white a1=white.king c3=white.commoner d6=black.rook f6=black.king
        legal: c3-b2 c3-c2 c3-d2 c3-b3 c3-d3 c3-b4 c3-c4 c3-d4
        refused: c3-d5
