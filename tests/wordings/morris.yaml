format: 1
title: Nine men's morris, with mills seen along the lines
equipment:
  colours: [white, black]
  grid: {files: 7, ranks: 7, holes: [d4]}
  zones:
    point: [a1, d1, g1, b2, d2, f2, c3, d3, e3, a4, b4, c4, e4, f4, g4, c5, d5, e5, b6, d6, f6, a7, d7, g7]
  pieces: {man: {count: 9}}
rules:
  - name: moving
    text: Place all men, then move along the lines. Three men may fly.
    law: |
      allow place man on point
      allow move man by slide orthogonal over (cells except point)
      allow move man to point when count of own is 3
      forbid play when target is not in point or target is not empty
      prefer place
  - name: mill
    text: Three on a line take an enemy man, and one from a mill only if all are in mills.
    law: |
      define closes_mill as count of (own in slide sideways over cells from target) is 2
        or count of (own in slide [forward, backward] over cells from target) is 2
      define loose as enemy standing as other where
        count of (enemy in slide sideways over cells from cell of other) < 2
        and count of (enemy in slide [forward, backward] over cells from cell of other) < 2
      after play when closes_mill do ask player to remove (if any loose then loose else enemy)
  - name: ending
    text: With two men, or no move, you lose.
    law: |
      after remove when count of enemy < 3 do win
      when stuck do lose
