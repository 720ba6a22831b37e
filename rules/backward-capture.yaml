format: 1
overlay: backward-capture
fits: [clovece-classic, clovece]
add:
  - name: backward-capture
    text: backward-capture
    law: allow move pawn in ring by retreat throw when target holds enemy and target is not in start
