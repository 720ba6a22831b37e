format: 1
title: The caravan
equipment:
  colours: [red, blue, green]
  dice: {faces: 1 to 6}
  tracks:
    desert: {cells: 30, prefix: d, numbered_from: 1}
  zones:
    oasis: [d6, d14, d22]
    quicksand: [d11, d19, d27]
  route: [d1 to d30]
  pieces:
    camel: {count: 1, letter: C}
setup:
  camel: d1
rules:
  - name: travelling
    text: Throw the die and move your camel forward that many cells. Any number of camels may share a cell, and none of the 3 ever holds another up.
    law: |
      allow move camel by advance throw
      before turn do raise own
  - name: oasis
    text: A camel that ends its move at an oasis (cells 6, 14 and 22) is refreshed, and its owner throws again.
    law: after move when target is in oasis do throw again
  - name: quicksand
    text: Beware of the quicksand on 11, 19 and 27! A camel that lands there goes back four cells.
    law: after move when target is in quicksand do send piece by retreat 4
  - name: too-high
    text: You need an exact throw to reach the city. If your throw is too high, you stay put and the next player throws.
  - name: city
    text: The first camel to reach the city on cell 30 wins the game.
    law: after move when target is d30 do win
