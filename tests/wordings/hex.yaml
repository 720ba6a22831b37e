format: 1
title: Hex, searched from one side
equipment:
  colours: [red, blue]
  facing: {blue: up}
  grid: {files: 11, ranks: 11}
  zones:
    near: {red: rank 1, blue: file 1}
    far: {red: rank 11, blue: file 11}
  pieces: {stone: {count: 61}}
rules:
  - name: joining
    text: Whoever joins their two sides wins.
    law: |
      allow place stone on empty
      after place when any own stone in near as first where
        any own in far in roam [orthogonal, backward right, forward left] over own from cell of first do win
