format: 1
title: Duel
equipment:
  colours: [red, blue]
  grid: {files: 3, ranks: 4}
  pieces: {king: {}, tower: {}, page: {}}
setup:
  king: {red: a1, blue: c4}
  tower: {red: b1, blue: b4}
  page: {red: [a2, b2], blue: [b3, c3]}
rules:
  - name: moving
    text: A king steps any way and a tower straight on. A page steps forward or aslant.
    law: |
      allow move king by step [orthogonal, diagonal]
      allow move tower by slide orthogonal
      allow move page by step [forward, forward diagonal]
      forbid move when target holds own
  - name: ending
    text: Whoever captures the other king wins. After eight turns each it is a draw.
    law: |
      remember turns as number
      after move when occupant is enemy do capture occupant
      after capture when captured is king do win
      after move do set turns to turns + 1
      draw when turns >= 16
      when stuck do lose
