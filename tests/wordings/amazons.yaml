format: 1
title: Amazons
equipment:
  colours: [white, black]
  grid: {files: 10, ranks: 10}
  pieces: {amazon: {letter: Q}, arrow: {count: 46, letter: X}}
setup:
  amazon: {white: [a4, d1, g1, j4], black: [a7, d10, g10, j7]}
rules:
  - name: moving
    text: An amazon moves like a queen, and then shoots an arrow in the same way. Whoever cannot move loses.
    law: |
      remember archer as piece per turn
      allow move amazon by slide [orthogonal, diagonal] when target is empty
      after move do set archer to piece, ask player to place arrow on empty in slide [orthogonal, diagonal] from cell of archer
      when stuck do lose
