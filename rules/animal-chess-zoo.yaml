format: 1
extends: animal-chess
equipment:
  pieces:
    elephant: {count: 1, letter: E}
    zebra: {count: 1, letter: Z}
add:
  - id: 6a
    name: elephant
    text: elephant
    law: allow move elephant by slide orthogonal
  - id: 6b
    name: zebra
    text: zebra
    law: |
      allow move zebra by step orthogonal then jump 2 outward
      forbid move zebra when any passed holds anything
