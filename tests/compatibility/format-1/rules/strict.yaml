format: 1
overlay: strict
fits: [race]
overturns: fours
add:
  - name: strict
    text: Entering is the first duty, unless the pawn could then be knocked out with a 1.
    before: knocking
    law: prefer place pawn when not afterwards any enemy can play to own start with throw 1
    examples:
      - {from: turn=red t3=red.pawn t7=green.pawn, play: roll:4, only: pawn@t0}
      - {from: turn=red t3=red.pawn t11=green.pawn, play: roll:4, only: pawn@t0 t3-t7}
  - name: last-chance
    text: A player who could not enter even with a 4 gets a point for a throw of 2.
    law: after throw when throw is 2 and any own waiting and no own can place with throw 4 do set score to score + 1
    examples:
      - {from: turn=red t0=red.pawn, play: roll:2, then: "score=red:1,green:0"}
      - {from: turn=red t1=red.pawn, play: roll:2, then: "score=red:0,green:0"}
