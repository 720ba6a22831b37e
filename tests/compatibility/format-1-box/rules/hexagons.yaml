format: 1
title: Hexagons, groups, numbers on kinds and a second reserve
equipment:
  colours: [red, blue, grey]
  neutral: grey
  facing: {blue: down left}
  grid: {shape: hexagon, side: 3}
  zones:
    back: row 1
  pieces:
    bee: {count: 6}
    wasp: {count: 2}
    moth: {count: 1}
  numbers:
    sting: {bee: 1, wasp: 3}
  reserves: [prisoners]
setup:
  bee: back at 1
  wasp: back at 2
  moth: {red: c2, blue: d4}
rules:
  - name: bee
    text: A bee steps forward.
    law: |
      allow move bee by step forward
      forbid move when target holds own
    examples:
      - {from: turn=red c3=red.bee, only: c3-c4 c3-b4}
      - {from: turn=blue c3=blue.bee, only: c3-b3 c3-c2}
  - name: wasp
    text: A wasp repeats a leap in one direction, or steps and turns.
    law: |
      allow move wasp by leap 1 1 repeated onward
      allow move wasp in back by step forward left then step outward
    examples:
      - {from: turn=red b2=red.wasp, only: b2-c3 b2-d4 b2-a4 b2-d1}
      - {from: turn=red b2=red.wasp c3=blue.bee, only: b2-c3 b2-a4 b2-d1}
      - {from: turn=red e1=red.wasp, only: e1-d3 e1-c5 e1-c2 e1-a3}
  - name: moth
    text: A moth goes exactly two steps over empty cells.
    law: allow move moth by step around repeated 2 times
    examples:
      - {from: turn=red c1=red.moth c2=blue.bee b2=blue.bee, only: c1-e1 c1-d2}
  - name: capturing
    text: A piece takes one with no more sting. It changes sides, and may be dropped beside the owner's wasp.
    law: |
      forbid move when sting of occupant > sting of piece
      after move when occupant is enemy do capture occupant to prisoners, change occupant to player
      allow place prisoners on empty neighbours of own wasp
    examples:
      - {from: turn=red c3=red.bee c4=blue.wasp b4=blue.bee, only: c3-b4}
      - {from: turn=red c3=red.bee b4=blue.bee e3=blue.bee, play: c3-b4, then: prisoners=red.bee reserve=}
      - from: turn=red c1=red.wasp prisoners=red.bee reserve=red.wasp
        legal: bee@d1 bee@c2 bee@b2
        refused: wasp@d1 bee@c3
  - name: winning
    text: A group with a sting of 5 wins, and so does a line of four.
    law: |
      define force of spot as sum of sting of it over anything in group of spot
      after play when force of target >= 5 or line of target >= 4 do win
      when stuck do lose
    examples:
      - from: turn=red c3=red.wasp d3=red.bee d1=red.bee e3=blue.bee
        play: d1-c2
        result: {red: 1, blue: 2}
      - {from: turn=red c3=red.wasp d3=red.bee e1=red.bee d4=blue.bee, play: e1-e2, result: {red: 1, blue: 2}}
      - {from: turn=red c3=red.wasp a5=red.bee d1=red.bee e3=blue.bee, play: d1-c2, to_act: blue}
  - name: grey
    text: Grey has no seat, but has its pieces.
    examples:
      - {then: c1=red.bee/grey.bee, to_act: red}
