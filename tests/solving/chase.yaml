format: 1
title: Two hunters and their prey
options:
  limit: {default: 0, min: 0, max: 100, text: Quiet turns that draw the game.}
  resets: {default: false, text: A hunter's step to b1 resets the count.}
  counts_moves: {default: false, text: The moves are numbered.}
equipment:
  colours: [red, blue]
  grid: {files: 4, ranks: 2}
  pieces: {hunter: {}, prey: {}}
setup: {hunter: {red: [a1, a2]}, prey: {blue: d2}}
rules:
  - name: moving
    text: A piece steps to an empty square. Whoever cannot move loses.
    law: |
      allow move anything by step orthogonal when target is empty
      when stuck do lose
  - name: counting
    text: A long game is drawn.
    law: |
      remember quiet as number
      after move when limit > 0 do set quiet to quiet + 1
      after move hunter when resets and target is b1 do set quiet to 0
      draw when limit > 0 and quiet >= limit
      remember moves as number per player
      after move when counts_moves do set moves of player to moves of player + 1
