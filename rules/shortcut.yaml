format: 1
overlay: shortcut
title: {en: Shortcut, sk: Skratka}
about:
  en: A pawn may cut across the centre of the board.
  sk: Figúrka si smie skrátiť cestu cez stred plánu.
fits: [clovece-classic, clovece]
overturns: [must-move, sixes, two-sets]
amends: [moving]

equipment:
  tracks:
    centre: {cells: 1, prefix: c}
  zones:
    stretch: start to ring at (number of colour) * (count of ring) / (count of colours)
    inner_corner: stretch at (count of stretch) / 2
    inner_corners: inner_corner of colours
  forks:
    way_in: inner_corners to centre
  links:
    way_out: centre to inner_corners
  marks:
    inner_corners: {sign: "+"}

words:
  centre: {en: centre, sk: stred}
  inner_corners: {en: inner corner, sk: vnútorný roh}
  way_in: {en: way into the centre, sk: cesta do stredu}
  way_out: {en: way out of the centre, sk: cesta zo stredu}

add:
  - name: shortcut
    text:
      en: From an inner corner a pawn may turn into the centre. With a 1 it leaves for any inner
        corner.
      sk: Z vnútorného rohu smie figúrka odbočiť do stredu. Za jednotku z neho vyjde na ktorýkoľvek
        vnútorný roh.
    ruling:
      en: The centre is one step from a corner, and the move must end there, but it need not begin
        on the corner. A pawn in the centre can be captured like any other.
      sk: Stred je od rohu vzdialený jeden krok a ťah sa v ňom musí skončiť, no na rohu sa začínať
        nemusí. Figúrku v strede možno vyhodiť ako každú inú.
    law: allow move pawn by step way_out when throw is 1
    examples:
      - from: turn=red t2=red.pawn
        play: roll:3
        only: t2-t5 t2-c1
      - text: {en: No move passes through the centre., sk: Cez stred sa prejsť nedá.}
        from: turn=red t2=red.pawn
        play: roll:4
        only: t2-t6
      - from: turn=red c1=red.pawn
        play: roll:1
        only: c1-t4 c1-t14 c1-t24 c1-t34
      - from: turn=red c1=red.pawn t7=red.pawn
        play: roll:3
        only: t7-t10
      - on: clovece
        set: {side: 12}
        from: turn=red c1=red.pawn
        play: roll:1
        only: c1-t5 c1-t17 c1-t29 c1-t41
