# A variant by path: other dice, a straight route on a grid, and keys taken away.
format: 1
extends: ./race.yaml
title: The sprint
overturns: all
options:
  players: {max: 2}
equipment:
  seats: [{players: [red, green]}]
  dice: {count: 2, faces: [1, 1, 2], apart: true}
  tracks: {ring: null, home: null}
  grid: {files: 4, ranks: 3}
  zones:
    start: {red: a1, green: a3}
    home: d2
  route:
    red: [a1 to d1, c2, d2]
    green: [a3 to d3, c2, d2]
setup:
  pawn: 2 on start
remove: [entering, fours, resting]
replace:
  - name: moving
    text: A pawn goes forward by either die. A double is played twice, and a pawn that is knocked out starts again.
    law: |
      remember moved as truth per turn
      allow move pawn by advance die 1
      allow move pawn by advance die 2
      after move when die 1 is die 2 and not moved do set moved to true, play again
      before turn do send own waiting pawn to start, raise own
      when stuck do end turn
    examples:
      - {only: roll:1+1 roll:1+2 roll:2+2}
      - {play: roll:1+2, only: a1-b1 a1-c1, then: throw=3 dice=1+2}
      - {play: roll:2+2 a1-c1, only: a1-c1 c1-c2}
      - {play: roll:2+2 a1-c1 c1-c2, to_act: green}
      - {from: turn=red c2=red.pawn, then: a1=red.pawn}
      - {from: turn=red d2=red.pawn/red.pawn, play: roll:1+1, to_act: green}
  - {name: scoring, law: null, examples: null, text: Points count for nothing.}
