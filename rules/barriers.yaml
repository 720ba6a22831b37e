format: 1
overlay: barriers
fits: [clovece-classic]
add:
  - name: barriers
    text: barriers
    law: |
      define barrier as ring where height of it > 1
      waive own-piece when piece is standing and target is in ring
      forbid play when target is barrier
      forbid move when any passed is barrier
