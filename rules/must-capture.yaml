format: 1
overlay: must-capture
fits: [clovece-classic, clovece]
add:
  - name: must-capture
    text: must-capture
    law: prefer play when target holds enemy
