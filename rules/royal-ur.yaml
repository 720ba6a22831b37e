format: 1
equipment:
  colours: [white, black]
  dice: {count: 4, faces: [0, 1]}
  grid: {files: 8, ranks: 3, holes: [e1, f1, e3, f3], chequered: false}
  zones:
    rosette: "[a1, a3, d2, g1, g3]"
    refuge: d2
  route:
    white: [d1 to a1, a2 to h2, h1 to g1]
    black: [d3 to a3, a2 to h2, h3 to g3]
  pieces:
    stone: {count: 7, letter: S}
  marks:
    rosette: {paint: "#e0b040", sign: "*"}
rules:
  - id: 1
    name: throwing
    text: throwing
    law: when stuck do end turn
  - id: 2
    name: entering
    text: entering
    law: allow place stone on route at throw
  - id: 3
    name: moving
    text: moving
    law: |
      allow move stone by advance throw when throw > 0
      forbid play when target holds own
  - id: 4
    name: capturing
    text: capturing
    law: after move when occupant is enemy do capture occupant to reserve
  - id: 5
    name: rosettes
    text: rosettes
    law: after play when target is in rosette do throw again
  - id: 6
    name: refuge
    text: refuge
    law: forbid move when target is in refuge and target holds enemy
  - id: 7
    name: bearing-off
    text: bearing-off
    law: allow move stone off when progress of piece + throw is count of route + 1
  - id: 8
    name: winning
    text: winning
    law: after move when no own stone do win
