format: 1
overlay: bump
fits: clovece-classic
overturns: all
add:
  - name: leader
    text: The pawn that is furthest on the ring may not move while another can, and no pawn passes two enemies.
    law: |
      prefer move when any own pawn in ring where progress of it > progress of piece
      forbid move when count of (enemy in passed) >= 2
