format: 1
base: true
title: {en: A small board, sk: Malá doska}
about: What the games on this board share.
credit: Written for this corpus.
options:
  size: {default: 5, values: [5, 6], text: {en: Squares along a side., sk: Počet polí na strane.}}
  opener: {default: white, values: [white, black]}
equipment:
  colours: [white, black]
  first: opener
  grid: {files: size, ranks: size}
  zones:
    far_row: row size
    throne: c3
  pieces:
    king: {letter: K, icon: "♔"}
    pawn: {count: 3, letter: P, outline: M30 90H70L50 20Z}
    ghost: {count: 1}
setup:
  king: {white: c1, black: row 1 column 3}
  pawn: row 2 column [1, 2]
words:
  pawn: {en: pawn, sk: pešiak}
  ghost: spirit
rules:
  - id: 1
    name: capturing
    text: {en: A piece captures by landing on an enemy., sk: Figúrka berie stúpením na súperovu.}
    ruling: It never lands on its own side.
    law: |
      forbid move when target holds own
      after move when occupant is enemy do capture occupant
    examples:
      - text: The pawn leaves the game.
        from: turn=white c1=white.king c2=black.pawn c5=black.king
        play: c1-c2
        then: c1= c2=white.king reserve=
        to_act: black
      - {from: turn=white c1=white.king c2=white.pawn c5=black.king, refused: c1-c2, legal: [c1-b2, c1-d2]}
      - {set: {size: 6, opener: black}, to_act: black, then: d6=black.king e5=black.pawn f5=black.pawn}

  - id: 2
    name: king
    text: The king steps any way.
    law: allow move king by step [orthogonal, diagonal]
    examples:
      - {from: turn=white a1=white.king c5=black.king, only: a1-a2 a1-b1 a1-b2}

  - id: 2a
    name: pawn
    text: A pawn steps forward.
    law: allow move pawn by step forward
    examples:
      - {from: turn=black c1=white.king c5=black.king e4=black.pawn, legal: e4-e3, refused: e4-e5}

  - name: haunting
    text: The ghost may appear anywhere.
    law: allow place ghost on empty
