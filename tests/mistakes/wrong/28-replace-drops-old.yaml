format: 1
title: Archbishops
extends: chess
replace:
  - name: bishop
    text: The bishop slides diagonally as usual, and may now also leap like a knight, two squares one way and 1 across.
    law: |
      allow move bishop by leap 1 2
  - name: promotion
    text: A pawn that reaches the eighth row becomes a rook or a knight, as its owner likes. There are no new queens.
    law: promote pawn to [rook, knight] when target is in last_row
remove: [dead-position]
