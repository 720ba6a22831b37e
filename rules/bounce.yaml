format: 1
overlay: bounce
fits: [clovece-classic, clovece]
add:
  - name: bounce
    text: bounce
    law: |
      define room as (count of route) - progress of piece
      allow move pawn in ring by advance room then retreat throw - room when throw > room and target is in home
