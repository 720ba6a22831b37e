format: 1
title: A route that forks and bounces, with dice that are spent
equipment:
  colours: [red, blue]
  dice:
    count: 2
    faces: 1 to 4
    spend: singly_or_together
    named: {star: {face: 4, sign: "★"}}
  tracks:
    road: {cells: 12, prefix: t}
    lane: {cells: 2, prefix: l}
  zones:
    stars: [t5, t9]
    last_stretch: t10 to t12
  route: {red: t1 to t12, blue: t12 to t1}
  route_end: bounce
  forks:
    bypass: {red: t2 lane t8}
  links:
    slope: [t6 to t7, t7 to t3]
  pieces:
    pawn: {count: 3}
  unlisted: waiting
rules:
  - name: moving
    text: A pawn moves by one die or both. A covered one needs a 1.
    law: |
      allow move pawn by advance throw
      allow move covered pawn from below by advance 1 when throw is 1
      allow place pawn on route at throw when spent is 1 and unspent is 2
      when stuck do end turn
    examples:
      - {from: turn=red t1=red.pawn reserve=, play: roll:1+2, only: t1-t2 t1-t3 t1-l1 t1-t4 t1-l2}
      - {from: turn=red t8=red.pawn reserve=, play: roll:1+2 t8-t9, only: t9-t11, then: to_play=2}
      - {from: turn=red t11=red.pawn reserve=, play: roll:3+3, only: t11-t10 t11-t7}
      - {from: turn=red t8=red.pawn/blue.pawn/red.pawn reserve=, play: roll:1+1, only: t8.1-t9 t8-t9 t8-t10}
      - {from: turn=red, play: roll:1+2, only: pawn@t1 pawn@t2}
      - {from: turn=red, play: roll:1+2 pawn@t1, refused: pawn@t2}
  - name: star
    text: The star leads to the next star.
    law: |
      waive allow in moving when throw is star and spent is 1
      allow move pawn by advance to stars when throw is star and spent is 1
    examples:
      - {from: turn=red t3=red.pawn t10=red.pawn reserve=, play: roll:4+4, legal: t3-t5, refused: t3-t7}
  - name: slopes
    text: A slope carries a pawn on, and tires it.
    law: |
      remember falls as number per piece
      remember sore as truth per piece
      after arrival when target is in slope do set falls to falls + 1, set sore to true, send piece by step slope
    examples:
      - {from: turn=red t5=red.pawn reserve=, play: roll:1+2 t5-t6, then: "t3=red.pawn falls=t3:2 sore=t3"}
  - name: shoes
    text: A pawn that has fallen twice falls no more.
    law: waive after arrival in slopes when falls of piece >= 2
    examples:
      - {from: "turn=red t5=red.pawn reserve= falls=t5:2", play: roll:1+2 t5-t6, then: t6=red.pawn}
  - name: duty
    text: The foremost pawn must land on an enemy if it can. One that could is marked.
    law: |
      remember keen as pieces per turn
      prefer move (own standing with most progress of it) when target holds enemy
      after throw do set keen to own standing where it can legally move to enemy
    examples:
      - from: turn=red t3=red.pawn t8=red.pawn t4=blue.pawn t9=blue.pawn reserve=
        play: roll:1+2
        only: t8-t9
        then: keen=t8
  - name: winning
    text: Two pawns in the last stretch win.
    law: after move when count of own in last_stretch >= 2 and distance > 1 do win
    examples:
      - {from: turn=red t8=red.pawn t12=red.pawn reserve=, play: roll:1+2 t8-t10, result: {red: 1, blue: 2}}
