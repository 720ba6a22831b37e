format: 1
title: Swift animals
extends: animal-chess
replace:
  - name: camel
    text: The camel steps one square along a rank or file, or goes two squares that way if the square between is empty.
    law: |
      allow move camel by step orthogonal
      allow move camel by jump 2 orthogonal when every passed is empty
add:
  - name: faithful
    text: A dog never bites a man or another dog. It captures the other three animals as before.
    law: forbid move dog when target holds enemy [man, dog]
