format: 1
title: Two actions in a turn, and questions to the opponent
equipment:
  colours: [red, blue]
  grid: {files: 3, ranks: 2}
  pieces: {stone: {count: 2}}
setup: {stone: {red: [a1, a2], blue: [c1, c2]}}
rules:
  - name: moving
    text: A stone steps to an empty square, or captures a stone that has never moved.
    law: |
      remember moved as truth per piece
      allow move stone by step orthogonal when target is empty
      allow move stone by step diagonal when target holds enemy and not moved of occupant do capture occupant
      after move do set moved of piece to true
      when stuck do lose
  - name: twice
    text: After a step to b1, the other stone moves too.
    law: |
      remember first as piece per turn
      forbid move when piece is first
      after move when target is b1 and first is nothing do set first to piece, play again
  - name: revenge
    text: After a capture, the opponent may take off the captor's stones, but then gives up one of their own.
    law: |
      after capture do for each own standing do ask opponent to remove enemy stone when piece is it or pass
      after remove when piece is enemy do ask player to remove stone
