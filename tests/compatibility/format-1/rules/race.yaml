# A game on tracks with dice: seats, routes, throws, duties, passing, places and measures.
format: 1
title: {en: The race, sk: Preteky}
options:
  players: {default: 2, min: 2, max: 3}
  doubled: {default: false, text: Whether each of two players leads two colours.}
requires:
  - that: players is 2 or not doubled
    because: {en: Three players lead a colour each., sk: Traja hráči majú po jednej farbe.}
equipment:
  colours: [red, blue, green, yellow]
  seats:
    - {when: doubled, players: [[red, green], [blue, yellow]]}
    - {when: players is 2, players: [red, green]}
    - {players: [red, blue, green]}
  dice: {faces: 1 to 4}
  tracks:
    ring: {cells: 12, prefix: t, numbered_from: 0, loop: true}
    home: {cells: 2, each_colour: true}
  zones:
    start: ring at 3 * number of colour - 2
  route: [ring from start, home]
  pieces:
    pawn: {count: 2}
  unlisted: waiting
  marks:
    home: {paint: owner}
words:
  knocks: {en: pawns knocked out, sk: vyhodené figúrky}
rules:
  - name: entering
    text: A 4 enters a pawn.
    law: |
      define entry_throw as throw is 4
      allow place pawn on start when entry_throw
    examples:
      - {only: roll:1 roll:2 roll:3 roll:4}
      - {play: roll:4, only: pawn@t0}
      - {set: {doubled: true}, play: roll:4, only: pawn@t0 pawn@t6}

  - name: moving
    text: A pawn goes forward by the throw, or with a 1 back. It lands on no pawn of its own.
    law: |
      define back_throws as [1]
      allow move pawn by advance throw
      allow move pawn by retreat throw when throw is in back_throws
      forbid play when target holds own
    examples:
      - {from: turn=green t4=green.pawn, play: roll:3, only: t4-green2}
      - {from: turn=red t4=red.pawn t5=red.pawn, play: roll:1, only: t4-t3 t5-t6}

  - name: knocking
    text: A pawn knocks out the enemy on which it lands, for a point, and must if it can.
    law: |
      remember score as number per player
      prefer move when target holds enemy
      after play when occupant is enemy do capture occupant to reserve
      after capture do set score to score + 1, set score of (owner of captured) to score of owner of captured - 1
      measure knocks after capture
      measure lead after turn when score > 0 as score
    examples:
      - {from: turn=red t1=red.pawn t5=red.pawn t7=green.pawn, play: roll:2, only: t5-t7}
      - from: turn=red t5=red.pawn t7=green.pawn score=green:3
        play: roll:2 t5-t7
        then: t7=red.pawn score=red:1,green:2 knocks=1 lead=1

  - name: fours
    text: A 4 earns a throw, in which the same pawn must go on. A second 4 counts as 2, and a third is lost.
    law: |
      remember fours as number per turn
      remember runner as piece per turn
      after throw when throw is 4 do set fours to fours + 1
      after throw when throw is 4 and fours < 3 do throw again
      after throw when throw is 4 and fours is 2 do set throw to 2
      after throw when throw is 4 and fours > 2 do cancel throw
      after move do set runner to piece
      prefer move when piece is runner
    examples:
      - {from: turn=red t1=red.pawn t3=red.pawn, play: roll:4 t1-t5 roll:3, only: t5-t8}
      - {from: turn=red t1=red.pawn, play: roll:4 t1-t5 roll:4, only: t5-t7, then: throw=2}
      - {from: turn=red t1=red.pawn, play: roll:4 t1-t5 roll:4 t5-t7 roll:4, then: t7=red.pawn, to_act: green}
      - {from: turn=red t1=red.pawn, play: roll:4 t1-t5 roll:3 t5-t8, then: fours=0 runner=nothing, to_act: green}

  - name: resting
    text: A player may pass rather than move a pawn in home, unless the other is in home too. It costs a point.
    law: |
      allow pass when any choice and every choice has (piece is standing and progress of origin > 12)
        do set score to score - 1
      forbid pass when count of own pawn in home > 1
      when stuck do end turn
    examples:
      - {from: turn=red red1=red.pawn, play: roll:1 pass, then: "score=red:-1,green:0", to_act: green}
      - {from: turn=red red1=red.pawn t3=red.pawn, play: roll:1, refused: pass}
      - {from: turn=red red1=red.pawn red2=red.pawn, play: roll:1, only: red1-t11}
      - {play: roll:1, to_act: green}

  - name: leaving
    text: A 3 bears a pawn off from the last cell of its route. Whoever has none left has finished.
    law: |
      allow move pawn off when throw is 3 and origin is route at count of route of piece
      after move when no own pawn do finish
    examples:
      - {from: turn=red red2=red.pawn t3=red.pawn, play: roll:3, only: red2-off t3-t6}
      - {from: turn=red red2=red.pawn reserve=green.pawn, play: roll:3 red2-off, result: {red: 1, green: 2}}
      - set: {players: 3}
        from: turn=blue blue2=blue.pawn reserve=red.pawn,green.pawn
        play: roll:3 blue2-off
        then: places=blue:1
        to_act: green

  - name: scoring
    text: Three points win. At three below nought the game ends, and the points give the places.
    law: |
      after turn when score >= 3 do win
      after turn when score <= -3 do rank by score
    examples:
      - {set: {players: 3}, from: "turn=blue score=blue:3", play: roll:1, result: {blue: 1, red: 2, green: 2}}
      - {set: {players: 3}, from: "turn=red score=red:-3,green:1", play: roll:1, result: {green: 1, blue: 2, red: 3}}
