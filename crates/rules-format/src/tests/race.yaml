format: 1
title: {en: Race, sk: Preteky}
options:
  players: {text: How many play., default: 2, min: 2, max: 4}
requires:
  - {that: players is not 3, because: "Three cannot sit, not evenly."}
equipment:
  colours: [red, green, blue]
  seats:
    - players: [[red, green], blue]
  dice: {faces: 1 to 6, count: 1}
  tracks:
    ring: {cells: 20, loop: true}
    home:
      cells: 4
      each_colour: true
  zones:
    start: {red: t0, green: [t5, t6]}
  pieces:
    pawn: {count: 4, letter: P}
  paints:
    red: "#ff0000"
setup:
  pawn: start
words:
  pawn: {en: pawn, sk: figúrka}
rules:
  # A comment.
  - id: 1
    name: enter
    text:
      en: A six enters a pawn.
      sk: 'Šestka: nasaď figúrku.'
    ruling: It need not.
    law: allow place pawn on start when throw is 6
    examples:
      - from: turn=red t0=red.pawn
        play: roll:6  pawn@t0
        legal: [roll:1 roll:2, roll:3]
        only: []
  - id: 2
    name: move
    text: >
      A pawn moves
      by the throw.
    law: |
      allow move pawn by throw
      forbid move when target holds own
  - name: win
    text: The first one home wins.
