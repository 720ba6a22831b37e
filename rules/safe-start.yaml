format: 1
overlay: safe-start
fits: [clovece-classic, clovece]
add:
  - name: safe-start
    text: safe-start
    law: forbid play when occupant is in start
