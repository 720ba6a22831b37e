format: 1
title: Three in a row
equipment:
  colours: [red, blue]
  grid: {files: 3, ranks: 3}
  pieces: {stone: {count: 5}}
rules:
  - name: placing
    text: Place a stone on an empty square. Three in a line win, and a full board is a draw.
    law: |
      allow place stone on empty
      after place when line of target >= 3 do win
      when stuck do draw
