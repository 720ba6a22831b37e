format: 1
options:
  size: {default: 8, values: [6, 8, 10]}
  first: {default: red, values: [red, blue]}
  dark_corners: {default: red, values: [red, blue]}
  captured_return: {default: false}
  recruit_optional: {default: false}
  occupied_start: {default: capture, values: [capture, stay]}
  quiet_limit: {default: 0, min: 0, max: 10000}
equipment:
  colours: [red, blue]
  first: first
  grid: {files: size, ranks: size}
  zones:
    dark: cells where (file of it + rank of it) mod 2 is 0
    corners: file [1, size] rank [1, size]
    corner: if colour is dark_corners then corners in dark else corners except dark
    middle: row 1 file [size / 2, size / 2 + 1]
    man_start: middle in dark
    dog_start: middle except dark
  pieces:
    man: {letter: M}
    dog: {letter: D}
    horse: {count: 1, letter: H}
    camel: {count: 1, letter: C}
    dragon: {count: 1, letter: G}
  marks:
    corner: {paint: owner}
setup:
  man: man_start
  dog: dog_start
rules:
  - id: 1
    name: board
    text: board
  - id: 2
    name: man
    text: man
    law: allow move man by step [orthogonal, diagonal]
  - id: 3
    name: dog
    text: dog
    law: allow move dog by step diagonal
  - id: 4
    name: horse
    text: horse
    law: allow move horse by leap 1 2
  - id: 5
    name: camel
    text: camel
    law: allow move camel by step orthogonal
  - id: 6
    name: dragon
    text: dragon
    law: |
      allow move dragon by jump 2 orthogonal
      forbid move dragon when any passed holds own
  - id: 7
    name: set-up
    text: set-up
    law: define animal as anything except man
  - id: 8
    name: turns
    text: turns
  - id: 9
    name: capturing
    text: capturing
    law: |
      forbid move when target holds own
      after move when occupant is enemy do capture occupant
      after capture when captured_return and captured is animal do send captured to reserve
  - id: 10
    name: winning
    text: winning
    law: after capture when captured is man do win
  - id: 11
    name: own-corner
    text: own-corner
    law: |
      after move when target is in own corner
        do ask player to place animal on empty dog_start or pass when recruit_optional
  - id: 12
    name: other-corner
    text: other-corner
    law: |
      after move when target is in enemy corner do ask opponent to remove animal
      after remove do capture piece
  - id: 13
    name: lone-man
    text: lone-man
    before: other-corner
    law: after move when target is in enemy corner and no own standing animal do lose
  - id: 14
    name: return
    text: return
    law: |
      define may_return as man_start is empty or occupied_start is capture and man_start holds enemy
      after move when target is in corners and piece is in corners and may_return
        do send piece to man_start, capture below piece
  - id: 15
    name: quiet-limit
    text: quiet-limit
    before: capturing
    law: |
      remember quiet as number
      after move when quiet_limit > 0 do set quiet to quiet + 1
      after capture when quiet_limit > 0 do set quiet to 0
      after place when quiet_limit > 0 do set quiet to 0
      draw when quiet_limit > 0 and quiet >= quiet_limit
