format: 1
title: Ink blots
equipment:
  colours: [blue, red]
  grid: {files: 5, ranks: 5, chequered: false}
  pieces:
    blot: {count: 13, letter: B}
rules:
  - name: blotting
    text: On your turn, put one of your 13 blots on an empty square.
    law: allow place blot on empty
  - name: spreading
    text: The ink runs. Every enemy blot that touches the new one along a side (corners do not count) takes your colour.
    law: after place do change enemy blot in neighbours of target to colour of piece
  - name: counting
    text: When all twenty-five squares are inked, whoever has more blots on the board wins.
    law: after place when no empty do rank by count of standing blot
