format: 1
title: Giveaway
equipment:
  colours: [red, blue]
  grid: {files: 5, ranks: 5}
  pieces: {rook: {}}
setup:
  rook: {red: [a1, b1, c1, d1], blue: [b5, c5, d5, e5]}
rules:
  - name: moving
    text: A rook slides, and must capture if it can. Whoever has no move left wins.
    law: |
      allow move rook by slide orthogonal when not target holds own
      prefer move when target holds enemy
      after move when occupant is enemy do capture occupant
      when stuck do win
