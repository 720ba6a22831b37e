format: 1
title: The velodrome
equipment:
  colours: [red, blue]
  dice: {count: 2, faces: 1 to 6, apart: true}
  tracks:
    oval: {cells: 20, prefix: v, numbered_from: 1, loop: true}
  route: [oval]
  route_end: loop
  pieces:
    rider: {count: 1, letter: R}
setup:
  rider: v1
rules:
  - name: riding
    text: Throw both dice and ride on by their sum. The two riders may share a cell.
    law: |
      allow move rider by advance throw
      before turn do raise own
  - name: sprint
    text: A double is a sprint, and you throw again, except for two ones, which are a puncture and earn nothing.
    law: after move when die 1 is die 2 and throw is not 2 do throw again
  - name: laps
    text: Each time that you land on the starting line (cell 1) or ride past it, you have done a lap.
    law: |
      remember laps as number
      after move when target is v1 or v1 is in passed do set laps to laps + 1
  - name: winning
    text: The first rider to complete three laps wins.
    law: after move when laps >= 3 do win
