format: 1
title: Bees and wasps
equipment:
  colours: [yellow, black]
  grid: {shape: hexagon, side: 4}
  zones:
    rim: cells where count of neighbours of it < 6
  pieces:
    bee: {count: 19, letter: B}
rules:
  - name: settling
    text: Players take turns to settle a bee in an empty cell of the comb, which has 37 cells.
    law: allow place bee on empty
  - name: outside-first
    text: Your first bee has to go on the rim. Later ones may go anywhere.
    law: forbid place when no own standing bee and target is not in rim
  - name: swarm
    text: A swarm of seven or more of your bees, all joined to each other, wins.
    law: after place when count of group of target >= 7 do win
  - name: full
    text: If the comb fills up with no such swarm, nobody wins.
    law: when stuck do draw
