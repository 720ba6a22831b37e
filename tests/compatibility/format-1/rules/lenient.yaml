format: 1
overlay: lenient
title: Lenient
fits: race
unfit: Only the race has these rules.
conflicts:
  strict: A rule cannot be both eased and sharpened.
overturns: [knocking, fours]
options:
  extra: {default: 3, values: [2, 3]}
add:
  - name: lenient
    text: One more throw enters a first pawn, and one more goes back. Nobody must knock out with a 2.
    law: |
      widen entry_throw with throw is extra and no own standing
      widen back_throws with extra - 1
      waive knocking when throw is 2
    examples:
      - {on: race, play: roll:3, only: pawn@t0}
      - {from: turn=red t5=red.pawn t7=green.pawn, play: roll:2, only: t5-t7 t5-t3}
      - {from: turn=red t1=red.pawn t4=red.pawn t7=green.pawn, play: roll:3, only: t4-t7}
