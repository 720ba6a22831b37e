format: 1
overlay: clovece-backstep
fits: clovece
add:
  - name: backstep
    text: With a 2 or a 4, a pawn on the ring may go that many cells backwards instead. Pawns at home stay out of this.
    law: allow move pawn by retreat throw when throw is 2 and throw is 4 and origin is in ring
  - name: toll
    text: Whoever ends a move on t7 throws once more, just as after a six.
    law: after move when target is t7 do throw again
