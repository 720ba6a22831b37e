format: 1
title: Race
options:
  length: {default: 6, min: 4, max: 9}
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 3}
  tracks:
    road: {cells: length, prefix: r}
  route: road
  pieces:
    runner: {count: 1}
  unlisted: waiting
rules:
  - name: entering
    text: A 1 brings a runner on.
    law: |
      allow place runner on road at 1 when throw is 1
      when stuck do end turn
    examples:
      - play: roll:1
        only: runner@r1
      - play: roll:2
        to_act: blue
  - name: running
    text: A runner moves the throw, but not onto another.
    law: |
      allow move runner by advance throw
      forbid move when target holds enemy
      measure steps after move
    examples:
      - from: turn=red r1=red.runner
        play: roll:2 r1-r3
        then: r1= r3=red.runner steps=1
      - from: turn=red r1=red.runner r3=blue.runner
        play: roll:2
        to_act: blue
  - name: winning
    text: The last cell wins.
    law: after move when progress of piece is length do win
    examples:
      - from: turn=red r5=red.runner
        play: roll:1 r5-r6
        result: {red: 1, blue: 2}
      - set: {length: 4}
        from: turn=red r3=red.runner
        play: roll:1 r3-r4
        result: {red: 1}
