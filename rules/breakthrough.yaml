format: 1
equipment:
  colours: [white, black]
  grid: {files: 8, ranks: 8}
  pieces:
    pawn: {letter: P}
setup:
  pawn: row [1, 2]
rules:
  - id: 1
    name: straight
    text: straight
    law: allow move pawn by step forward when target is empty
  - id: 2
    name: diagonal
    text: diagonal
    law: |
      allow move pawn by step forward diagonal
      forbid move when target holds own
      after move when occupant is enemy do capture occupant
  - id: 3
    name: winning
    text: winning
    law: |
      after move when row of target is 8 do win
      when stuck do lose
