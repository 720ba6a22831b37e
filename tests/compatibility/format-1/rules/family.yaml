# An overlay that builds on the names of shipped games.
format: 1
overlay: family
fits: [clovece-classic]
overturns: all
requires:
  - {that: players >= 2 and play_on}
add:
  - name: family
    text: A 5 enters too, a pawn may join its own in home, and nobody lands on an enemy's start.
    law: |
      widen entry_throw with throw is 5
      waive own-piece when target is in home
      forbid move pawn when target is in ring and target is in enemy start
    examples:
      - {from: turn=red, play: roll:5, only: pawn@t0}
      - {on: clovece-classic, from: turn=red t39=red.pawn red2=red.pawn, play: roll:2, legal: t39-red2}
      - {from: turn=red t8=red.pawn t3=red.pawn, play: roll:2, only: t3-t5}
