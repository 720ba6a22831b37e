format: 1
overlay: clovece-puddle
fits: clovece-classic
equipment:
  zones:
    puddle: [t5, t9]
    bench: [t3, t7]
add:
  - name: puddles
    text: A pawn that lands in one of the two puddles, on t5 and t9, goes back to wait, and needs a 6 to come in again as usual.
    law: after move when target is in puddle do send piece to reserve
  - name: benches
    text: A pawn resting on a bench (t3 or t7) cannot be knocked out. An empty bench is free to anybody.
    law: forbid move when target is in bench and target holds enemy
