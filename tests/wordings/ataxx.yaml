format: 1
title: Ataxx
equipment:
  colours: [red, blue]
  grid: {files: 7, ranks: 7}
  pieces: {blob: {count: 49}}
setup:
  blob: {red: [a1, g7], blue: [a7, g1]}
rules:
  - name: spreading
    text: Add a blob next to your own, or jump one two squares. The enemies around it change sides.
    law: |
      define around as step [orthogonal, diagonal] from target
      allow place blob on empty when any around holds own
      allow move blob by jump 2 [orthogonal, diagonal]
      allow move blob by leap 1 2
      forbid move when target holds anything
      after play do change enemy in around to player
      when stuck do rank by count of own standing
