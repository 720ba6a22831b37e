format: 1
title: The first to throw a number
options:
  goal: {default: 7, min: 2, max: 12, text: The number.}
equipment:
  colours: [red, blue]
  grid: {files: 1, ranks: 1}
  pieces: {stone: {count: 1}}
  dice: {count: 2, faces: 1 to 6}
rules:
  - name: throwing
    text: Whoever throws the number wins.
    law: |
      after throw when throw is goal do win
      allow pass
