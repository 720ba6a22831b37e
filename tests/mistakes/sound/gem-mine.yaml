format: 1
title: The gem mine
equipment:
  colours: [red, blue]
  neutral: [yellow]
  grid: {files: 5, ranks: 5}
  pieces:
    miner: {letter: M}
    nugget: {letter: N}
    ruby: {letter: R}
    diamond: {letter: D}
  numbers:
    worth: {nugget: 1, ruby: 3, diamond: 5}
setup:
  miner: {red: a1, blue: e5}
  nugget: {yellow: [a3, c1, e3, c5]}
  ruby: {yellow: [a5, e1]}
  diamond: {yellow: c3}
rules:
  - name: digging
    text: Your miner goes one square in any of the eight directions, but never onto the other miner.
    law: |
      allow move miner by step around
      forbid move when target holds miner
  - name: finds
    text: Pick up whatever treasure you step on. A nugget is worth 1 point, a ruby three and the diamond five.
    law: |
      remember score as number per player
      after move when occupant is neutral do set score to score + worth of occupant, capture occupant
  - name: closing
    text: When all 7 treasures are gone, the mine closes, and the player with more points wins.
    law: after move when no standing neutral do rank by score
