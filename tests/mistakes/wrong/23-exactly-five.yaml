format: 1
title: Five in a row
equipment:
  colours: [black, white]
  grid: {files: 9, ranks: 9, chequered: false}
  pieces:
    stone: {count: 41, letter: S}
rules:
  - name: placing
    text: Black begins. In turn, each player puts one stone on any empty square of the 9 by 9 board. Stones never move afterwards.
    law: allow place stone on empty
  - name: opening
    text: To make up for going first, Black may not put the very first stone of the game on the centre, e5.
    law: forbid place when target is e5 and no standing stone
  - name: winning
    text: Five or more of your stones in an unbroken line, across, down or diagonally, win.
    law: after place when line of target is 5 do win
  - name: full
    text: If all 81 squares are filled and nobody has won, the game is drawn.
    law: when stuck do draw
