format: 1
title: Reversi, said with a prohibition and a pass
equipment:
  colours: [black, white]
  grid: {files: 8, ranks: 8}
  pieces: {disc: {count: 62}}
setup:
  disc: {black: [d5, e4], white: [d4, e5]}
rules:
  - name: enclosing
    text: A new disc must enclose some of the opponent's, which then change colour.
    law: |
      define anchors as slide [orthogonal, diagonal] over enemy from target where it holds own
      allow place disc on cells
      forbid place when target holds anything
      forbid place when no between target and anchors
      after place do change enemy in between target and anchors to colour of piece
  - name: ending
    text: A player with no move passes. After two passes, whoever shows more discs wins.
    law: |
      remember passes as number
      allow pass when no choice do set passes to passes + 1
      after place do set passes to 0
      after pass when passes is 2 do rank by count of (cells where it holds own)
