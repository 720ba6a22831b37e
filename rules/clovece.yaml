format: 1
extends: clovece-base
options:
  two_sets: {default: true}
  pieces: {default: 4, min: 1, max: 6}
  side: {default: 10, min: 7, max: 16}
  tries: {default: 3, min: 1, max: 10}
  home_jumping: {default: true}
  entered_piece_runs: {default: false}
  switch_piece: {default: when_stuck, values: [when_stuck, as_listed]}
  hold_block: {default: false}
equipment:
  seats:
    - {when: players is 2 and two_sets, players: [[red, green], [blue, yellow]]}
    - {when: players is 2, players: [red, green]}
    - {when: players is 3, players: [red, blue, green]}
    - {players: [red, blue, green, yellow]}
  tracks:
    ring: {cells: 4 * side}
    home: {cells: pieces}
replace:
  - {id: 2, name: entering}
  - {id: 5, name: moving}
  - {id: 6, name: own-piece}
  - {id: 9, name: lost-throw}
  - {id: 10, name: winning}
add:
  - id: 0
    name: stacking
    text: stacking
    before: entering
    law: |
      after play when occupant is enemy do capture occupant in place
      measure tallest_stack after play as height of target
  - id: 1
    name: set-up
    text: set-up
  - id: 3
    name: tries
    text: tries
    before: lost-throw
    law: |
      remember misses as number per turn
      define may_retry as not played and throw is not 6 and misses + 1 < tries
      define is_held_up as any own waiting and every own standing is blocked
      when stuck and may_retry and is_held_up do set misses to misses + 1, throw again
  - id: 4
    name: blocked
    text: blocked
    law: |
      define blocked as [covered, pawn in home where it cannot move with throw [1, 2, 3]]
      forbid move when not home_jumping and any passed home holds anything
  - id: 7
    name: must-move
    text: must-move
    law: allow pass when hold_block and any choice and every choice has below piece is enemy
  - id: 8
    name: sixes
    text: sixes
    law: |
      remember played as truth per turn
      remember runner as piece per turn
      after play do set played to true
      after play when throw is 6 do throw again
      forbid place when played
      after move do set runner to piece
      after place when entered_piece_runs do set runner to piece
      prefer move when piece is runner
      define runner_meets_own as route of runner at progress of runner + throw holds own
      define must_stay as switch_piece is as_listed and runner is in ring and not runner_meets_own
      forbid move when must_stay and piece is not runner
  - id: 11
    name: two-sets
    text: two-sets
