format: 1
overlay: no-home-jumping
fits: [clovece-classic, clovece]
add:
  - name: no-home-jumping
    text: no-home-jumping
    law: forbid move when any passed home holds anything
