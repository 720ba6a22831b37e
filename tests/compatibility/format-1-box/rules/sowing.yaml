format: 1
title: A route that loops, and a set-up by chance
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 5, each_turn: false}
  tracks:
    pit: {cells: 4, prefix: p}
  route: pit
  route_end: loop
  pieces:
    seed: {count: 3}
rules:
  - name: filling
    text: A throw picks a pit for each player's seeds.
    law: |
      remember spot as cell
      before game do for each everybody as sower
        do ask sower to throw for spot in empty, send waiting where owner of it is sower to spot
    examples:
      - {play: roll:2 roll:3, then: p2=red.seed/red.seed/red.seed p4=blue.seed/blue.seed/blue.seed}
      - {play: roll:5, to_act: red, only: roll:1 roll:2 roll:3 roll:4 roll:5}
      - {play: roll:1 roll:4, to_act: blue}
  - name: sowing
    text: Sow a pit that you top. An owner whose seed falls on another's may take it back.
    law: |
      allow choose pit where it holds own
        do set spot to target, for each seed in target do set spot to advance 1 from spot, send it to spot
      after arrival when occupant is enemy do ask player to remove piece or pass
      when stuck do lose
    examples:
      - {from: turn=red p3=red.seed/red.seed/red.seed, play: choose:p3, then: p4=red.seed p1=red.seed p2=red.seed}
      - {from: turn=red p3=red.seed/red.seed/red.seed p4=blue.seed, play: choose:p3, only: remove:p4 pass}
      - from: turn=red p3=red.seed/red.seed/red.seed p4=blue.seed
        play: choose:p3 remove:p4
        then: p4=blue.seed p1=red.seed p2=red.seed
