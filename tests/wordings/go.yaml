format: 1
title: Go, with suicide ruled out by looking ahead
equipment:
  colours: [black, white]
  grid: {files: 9, ranks: 9}
  pieces: {stone: {count: 81}}
rules:
  - name: placing
    text: Groups with no liberty are taken. A stone may not be left with none, or retake a ko at once.
    law: |
      remember ko as cell
      remember passes as number
      define dead as enemy standing where every roam orthogonal over enemy from cell of it holds anything
      allow place stone on empty except ko
      after place do set ko to if count of dead is 1 then cell of one of dead else nothing
      after place do capture dead to reserve, set passes to 0
      forbid place when afterwards no empty in roam orthogonal over own from target
  - name: scoring
    text: Two passes end the game, and whoever has more stones wins.
    law: |
      allow pass do set passes to passes + 1, set ko to nothing
      after pass when passes is 2 do rank by count of own standing
