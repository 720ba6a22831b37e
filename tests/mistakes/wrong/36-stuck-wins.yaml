format: 1
title: Clobber
equipment:
  colours: [white, black]
  grid: {files: 5, ranks: 6}
  pieces:
    stone: {letter: S}
setup:
  stone:
    white: cells where (file of it + rank of it) mod 2 is 0
    black: cells where (file of it + rank of it) mod 2 is 1
rules:
  - name: clobbering
    text: The 30 squares begin full. Move one of your stones a single square up, down, left or right, onto an enemy stone. There is no other kind of move.
    law: allow move stone by step orthogonal when target holds enemy
  - name: removing
    text: The stone that you land on is taken out of the game.
    law: after move when occupant is enemy do capture occupant
  - name: last-move
    text: The last player to move wins, so that if you cannot move on your turn, you have lost.
    law: when stuck do win
