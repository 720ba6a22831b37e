format: 1
title: A layout, counts by colour, and a run along the route
family: {en: Races, sk: Preteky}
order: 7
equipment:
  colours: [red, blue]
  tracks:
    path: {cells: 12, prefix: s}
    side: {cells: 3, prefix: k}
  route: path
  zones:
    gate: {red: s1, blue: s2}
    gates: gate of colours
    stores: [k1, k2]
  links: {bridge: s3 to s9}
  pieces:
    snail: {count: {red: 3, blue: count of colours}}
  unlisted: waiting
  layout:
    shape: winding
    track: path
    width: 4
    start: top_left
    cells: circles
    piles: heap
    labels: numbers
    paint: "#e8d8b0"
    show_out: true
    zones: {stores: {cells: pits, size: 1 2}}
    places:
      k1 to k2: [6 0.5, 8 0.5]
      k3: 7 3
  marks:
    bridge: {line: ladder}
    gates: {sign: "🏠"}
rules:
  - name: crawling
    text: A snail enters at its gate, and goes on along the path or over the bridge, or over a run of snails.
    law: |
      allow place snail on own gate
      allow move snail by advance 1
      allow move snail by step bridge
      allow move snail by advance 1 repeated while target holds anything
      when stuck do end turn
    examples:
      - {from: turn=red s4=3*red.snail s5=blue.snail s6=blue.snail, only: s4-s5 s4-s6}
      - {from: turn=blue s3=2*blue.snail, play: s3-s9, then: s9=blue.snail reserve=3*red.snail}
  - name: leaving
    text: A snail on the last cell must leave, and the first to do so wins.
    law: |
      allow move snail in s12 off do win
      prefer move when target is off
    examples:
      - {from: turn=red s12=red.snail, only: s12-off}
