# No game, but a dictionary: a pass works out the phrases of one topic, and the examples read the answers.
format: 1
title: Phrases
options:
  topic:
    default: owners
    values: [owners, places, stacks, lines, facing, ways, zones, numbers, conditions, effects, actions]
  lights: {default: on, values: [on, off, no]}
equipment:
  colours: [red, blue, green, gold]
  neutral: grey
  teams: [[red, green], [blue, gold]]
  facing: {red: up, blue: down, green: right, gold: left}
  paints: {gold: "#c0a020"}
  grid: {files: 5, ranks: 5, holes: e5, chequered: false}
  zones:
    camp: row 1 column 2
  pieces:
    stone: {count: 3}
    tower: {count: 1}
    rock: {}
  unlisted: out
setup:
  stone: camp
  rock: {grey: 2 on c3}
rules:
  - name: answers
    text: Anyone may pass, move a blue stone forward, or take off a gold tower that stands alone.
    ruling: The answers are only there to be read, and nobody wins.
    accepts: [unused, cannot-end]
    law: |
      allow pass
      allow move blue stone by step forward
      allow remove gold tower
      forbid remove when height of origin > 1
      remember c_1 as cells
      remember c_2 as cells
      remember c_3 as cells
      remember p_1 as pieces
      remember p_2 as pieces
      remember p_3 as pieces
      remember n_1 as number
      remember n_2 as number
      remember n_3 as number
      remember n_4 as number
      remember t_1 as truth
      remember t_2 as truth
      remember t_3 as truth from true
      remember t_4 as truth from true
      remember which as piece
      remember spot as cell
      remember sort as kind
      remember hue as colour
      remember who as player
    examples:
      - then: b1=red.stone d5=blue.stone a4=green.stone e2=gold.stone c3=grey.rock/grey.rock
        only: pass d5-d4
      - {from: turn=gold a1=gold.tower b1=red.stone/gold.stone, only: pass remove:a1}
      - {from: turn=gold b1=red.stone/gold.tower, only: pass}

  - name: owners
    text: Pieces by owner.
    law: |
      after pass when topic is owners
        do set p_1 to [own, neutral], set p_2 to partner, set p_3 to enemy except gold,
        set n_1 to count of anything, set n_2 to count of own waiting stone, set n_3 to number of gold,
        set who to opponent, set hue to colour of top of d1, set sort to kind of top of b1,
        set t_1 to owner of top of c1 is owner of green, set t_3 to player is not owner of red
    examples:
      - from: turn=red a1=red.stone b1=blue.tower c1=green.stone d1=gold.stone e1=grey.rock reserve=red.stone,red.tower
        play: pass
        then: p_1=a1,e1 p_2=c1 p_3=b1 n_1=7 n_2=1 n_3=4 who=blue hue=gold sort=tower t_1=true t_3=false

  - name: places
    text: Narrowing and picking.
    law: |
      after pass when topic is places
        do set p_1 to standing in rank 2,
        set p_2 to stone as mine where any tower where rank of it is rank of mine,
        set c_1 to empty in file 1, set c_2 to cells where it holds tower, set c_3 to cells at 7,
        set which to one of stone, set spot to cell of one of tower, set n_1 to count of cells
    examples:
      - set: {topic: places}
        from: turn=red a2=red.stone d2=blue.tower e1=gold.stone a4=red.stone
        play: pass
        then: p_1=a2,d2 p_2=a2 c_1=a1,a3,a5 c_2=d2 c_3=b2 which=e1 spot=d2 n_1=24

  - name: stacks
    text: Pieces on each other.
    law: |
      after pass when topic is stacks
        do set p_1 to covered, set p_2 to stack of b2 except tower, set p_3 to above one of tower,
        set which to below one of tower, set n_1 to height of b2, set n_2 to height of a1,
        set n_3 to height of nothing, set t_1 to b2 holds green, set t_3 to b2 holds red,
        set t_2 to a1 holds nothing and top of a1 is nothing, set t_4 to top of a1 is not nothing
    examples:
      - set: {topic: stacks}
        from: turn=red b2=blue.stone/red.tower/green.stone
        play: pass
        then: p_1=b2.1,b2.2 p_2=b2.1,b2 p_3=b2 which=b2.1 n_1=3 n_2=0 n_3=0 t_1=true t_2=true t_3=false t_4=false

  - name: lines
    text: Lines of the grid.
    law: |
      after pass when topic is lines
        do set c_1 to between a1 and [d4, a3, b3], set c_2 to row 2 column [1, 5], set c_3 to rank 5 file [4, 5],
        set n_1 to line of b2, set n_2 to 10 * file of b4 + rank of b4, set n_3 to 10 * column of b4 + row of b4,
        set n_4 to row of one of green
    examples:
      - set: {topic: lines}
        from: turn=blue a1=red.stone b2=red.stone c3=red.tower d4=green.stone
        play: pass
        then: c_1=a2,b2,c3 c_2=a4,e4 c_3=d5 n_1=3 n_2=24 n_3=42 n_4=4

  - name: facing
    text: Directions follow the colour.
    law: |
      after pass when topic is facing
        do set c_1 to step [forward, backward left] from c3, set c_2 to [step left from c3, jump 2 right from c3],
        set c_3 to step [sideways, backward] from c3
    examples:
      - {set: {topic: facing}, from: turn=red, play: pass, then: "c_1=b2,c4 c_2=b3,e3 c_3=c2,b3,d3"}
      - {set: {topic: facing}, from: turn=green, play: pass, then: "c_1=d3,b4 c_2=c1,c4 c_3=c2,b3,c4"}
      - {set: {topic: facing}, from: turn=gold, play: pass, then: "c_1=d2,b3 c_2=c2,c5 c_3=c2,d3,c4"}

  - name: ways
    text: Where a way leads.
    law: |
      after pass when topic is ways
        do set c_1 to roam diagonal from a1, set c_2 to slide forward over [e2, e3] from e1,
        set c_3 to slide right from a5
    examples:
      - set: {topic: ways}
        from: turn=red c3=blue.stone d2=blue.stone a3=blue.stone e2=red.stone
        play: pass
        then: c_1=c1,b2,d2,a3,c3 c_2=e2,e3,e4 c_3=b5,c5,d5

  - name: zones
    text: Whose zone.
    law: |
      after pass when topic is zones
        do set c_1 to [own camp, partner camp], set c_2 to enemy camp except blue camp,
        set c_3 to camp of top of c3, set spot to camp, set p_1 to stone where it is in camp
    examples:
      - set: {topic: zones}
        from: turn=red c3=blue.tower b1=blue.stone e2=gold.stone
        play: pass
        then: c_1=b1,a4 c_2=e2 c_3=d5 spot=b1 p_1=e2

  - name: numbers
    text: Arithmetic.
    law: |
      after pass when topic is numbers
        do set n_2 to 2 + n_1 * 3 - (n_1 - 1), set n_3 to -n_1 / 2 + n_1 / 0, set n_4 to n_1 mod 4,
        set t_1 to n_1 <= 7 and n_1 >= 7, set t_3 to n_1 < 7 or n_1 > 7,
        set t_2 to n_1 is in [1, 7], set t_4 to n_1 is not in [1, 7]
    examples:
      - set: {topic: numbers}
        from: turn=red n_1=7
        play: pass
        then: n_2=17 n_3=-4 n_4=3 t_1=true t_2=true t_3=false t_4=false

  - name: conditions
    text: Conditions, and how they bind.
    law: |
      after pass when topic is conditions
        do set t_1 to true or false and false, set t_3 to not false and false,
        set t_2 to every own tower is in camp and no own tower and any stone is enemy,
        set t_4 to any gold can remove, set n_1 to if lights is on then 1 else if lights is off then 2 else 3,
        set p_1 to stone where it cannot move, set p_2 to stone where it can move where rank of target is 3
    examples:
      - set: {topic: conditions, lights: off}
        from: turn=red a4=blue.stone b3=blue.stone c1=blue.stone
        play: pass
        then: t_1=true t_2=true t_3=false t_4=false n_1=2 p_1=c1 p_2=a4
      - {set: {topic: conditions, lights: no}, from: turn=red a1=gold.tower, play: pass, then: n_1=3 t_2=false t_4=true}

  - name: effects
    text: Effects on pieces.
    law: |
      after pass when topic is effects
        do send top of a1 to a2, send top of b1 to reserve, send top of c1 off, capture top of d1 in place,
        change top of e1 to gold, raise own tower, capture top of a3 to reserve
      after capture do set n_1 to 10 * n_1 + number of captured
    examples:
      - set: {topic: effects}
        from: turn=red a1=red.stone b1=red.stone c1=red.stone d1=blue.stone e1=blue.stone
          c3=red.tower/blue.tower a3=green.stone
        play: pass
        then: a1= a2=red.stone b1= c1= d1=blue.stone e1=gold.stone c3=blue.tower/red.tower a3=
          reserve=red.stone,green.stone n_1=23

  - name: actions
    text: Each sort of action can be a duty, and has its event.
    law: |
      remember positions
      allow place tower on camp when topic is actions
      prefer remove when topic is actions
      prefer play tower when topic is actions
      after remove tower do set spot to origin, play again
      after place do ask opponent to move enemy stone by step backward when target is empty, set n_1 to repetitions
      draw when topic is actions and n_2 is 5 and no choice has piece is standing
      waive plain-pass
    examples:
      - {set: {topic: actions}, from: turn=gold a1=gold.tower c3=blue.stone, only: remove:a1 pass}
      - {set: {topic: actions}, from: turn=gold a1=gold.tower, play: remove:a1, then: a1= spot=a1, to_act: gold}
      - {set: {topic: actions}, from: turn=red c3=blue.stone reserve=red.tower, only: tower@b1 pass}
      - {set: {topic: actions}, from: turn=red c3=blue.stone reserve=red.tower, play: tower@b1, only: c3-c4, to_act: blue}
      - {set: {topic: actions}, from: turn=red c3=blue.stone reserve=red.tower, play: tower@b1 c3-c4, then: n_1=1}
      - {set: {topic: actions}, from: turn=red n_2=5, result: {red: 1, blue: 1, green: 1, gold: 1}}
      - {set: {topic: actions}, from: turn=red n_2=5 c3=blue.stone, to_act: red}

  - name: plain-pass
    text: Nobody may pass, but this is waived.
    law: forbid pass
