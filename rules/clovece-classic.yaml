format: 1
extends: clovece-base
setup:
  pawn: start
replace:
  - {id: 2a, name: moving}
  - {id: 2b, name: own-piece}
  - {id: 4a, name: entering}
  - {id: 6, name: lost-throw}
  - {id: 8, name: winning}
add:
  - id: 1
    name: set-up
    text: set-up
  - id: 3
    name: knocking-out
    text: knocking-out
    before: winning
    law: after play when occupant is enemy do capture occupant to reserve
  - id: 4b
    name: must-enter
    text: must-enter
    law: prefer place
  - id: 5
    name: clear-start
    text: clear-start
    law: prefer move when origin is in start and any own waiting
  - id: 7
    name: sixes
    text: sixes
    before: lost-throw
    law: |
      after play when throw is 6 do throw again
      when stuck and throw is 6 do throw again
