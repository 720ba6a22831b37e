format: 1
title: Four in a row, counted by steps
equipment:
  colours: [red, yellow]
  facing: {yellow: up}
  grid: {files: 7, ranks: 6}
  pieces: {disc: {count: 21}}
rules:
  - name: dropping
    text: A disc goes on the bottom rank, or on top of another.
    law: allow place disc on empty where rank of it is 1 or any step backward from it holds anything
  - name: winning
    text: Four in a line win. A full board is a draw.
    law: |
      define across_row as count of (own in slide sideways over own from target)
      define down as count of (own in slide backward over own from target)
      define rising as count of (own in slide [forward right, backward left] over own from target)
      define falling as count of (own in slide [forward left, backward right] over own from target)
      after place when across_row >= 3 or down >= 3 or rising >= 3 or falling >= 3 do win
      when stuck do draw
