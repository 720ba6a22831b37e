format: 1
title: {en: Breakthrough, sk: Prielom}
family: {en: Strategy games, sk: Strategické hry}
about:
  en: Two armies of pawns race to break through each other. No game is ever drawn.
  sk: Dve vojská pešiakov sa pretekajú, ktoré skôr prerazí cez to druhé. Remíza nastať nemôže.
credit:
  en: Invented by Dan Troyka in 2000.
  sk: Hru vymyslel Dan Troyka v roku 2000.

equipment:
  colours: [white, black]
  grid: {files: 8, ranks: 8}
  pieces:
    pawn: {letter: P, outline: M27 92V82Q42 72 43 54H35V48L43 43A13 13 0 1 1 57 43L65 48V54H57Q58 72 73 82V92ZM43 54H57}
setup:
  pawn: row [1, 2]

words:
  white: {en: white, sk: biely}
  black: {en: black, sk: čierny}
  pawn: {en: pawn, sk: pešiak}

rules:
  - id: 1
    name: set-up
    text:
      en: Each player fills the two nearest ranks with pawns. White begins, and the players take
        turns to move one.
      sk: Každý hráč zaplní pešiakmi dva najbližšie rady. Začína biely a hráči striedavo ťahajú
        jedným pešiakom.
    examples:
      - play: d2-d3
        then: a1=white.pawn d3=white.pawn h7=black.pawn
        to_act: black

  - id: 2
    name: straight
    text:
      en: A pawn steps one square straight ahead, if that square is empty.
      sk: Pešiak ide o jedno políčko rovno dopredu, ak je prázdne.
    law: allow move pawn by step forward when target is empty
    examples:
      - from: turn=white b4=white.pawn f4=white.pawn f5=black.pawn
        legal: b4-b5
        refused: f4-f5 b4-b6 b4-b3

  - id: 3
    name: diagonal
    text:
      en: A pawn also steps one square diagonally forward, to an empty square or to capture an
        opponent.
      sk: Pešiak môže ísť aj o jedno políčko šikmo dopredu, buď na prázdne políčko, alebo tam vyradí
        súpera.
    law: |
      allow move pawn by step forward diagonal
      forbid move when target holds own
      after move when occupant is enemy do capture occupant
    examples:
      - from: turn=white d4=white.pawn c5=white.pawn h7=black.pawn
        legal: d4-e5
        refused: d4-c5 d4-e3
      - from: turn=white d4=white.pawn e5=black.pawn h7=black.pawn
        play: d4-e5
        then: d4= e5=white.pawn

  - id: 4
    name: winning
    text:
      en: The first to reach the far rank wins. A player with no move loses.
      sk: Vyhráva ten, kto prvý dôjde na posledný rad. Kto nemá ťah, prehráva.
    law: |
      after move when row of target is 8 do win
      when stuck do lose
    examples:
      - from: turn=black d6=white.pawn b2=black.pawn
        play: b2-b1
        result: {black: 1, white: 2}
      - from: turn=white d4=white.pawn e5=black.pawn
        play: d4-e5
        result: {white: 1, black: 2}
