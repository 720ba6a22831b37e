format: 1
overlay: river
title: {en: The river, sk: Rieka}
about:
  en: A river parts the board, and only the dragon crosses it.
  sk: Šachovnicu delí rieka, cez ktorú sa dostane len drak.
fits: [animal-chess]
overturns: all
amends: [man, dog, horse, camel, dragon, elephant, zebra, turncoats]
unfit:
  en: it is written for the animal chess
  sk: je napísané pre šach so zvieratkami
conflicts:
  corners-once:
    en: once the corners are used up, a game with no dragon could never end
    sk: keď sa rohy minú, hra bez draka by sa nikdy nemohla skončiť

equipment:
  zones:
    river: rank (size / 2 + 1)
  marks:
    river: {paint: "#70a0e0", sign: "~"}

words:
  river: {en: river, sk: rieka}

add:
  - name: river
    text:
      en: A river runs across the middle of the board. Nobody stands in it, and only the dragon
        crosses it.
      sk: Stredom šachovnice tečie rieka. Nikto v nej nesmie stáť a prekonať ju dokáže len drak.
    ruling:
      en: The river is the first rank of blue's half. A dragon whose jump would end in it goes one
        square further, since one side's dragon could otherwise never cross. A piece that returns
        from a corner is not held up.
      sk: Riekou je prvý rad modrej polovice. Drak, ktorý by do nej doskočil, ide ešte o políčko
        ďalej, inak by ju drak jednej strany nikdy neprekonal. Figúrke, ktorá sa vracia z rohu,
        rieka neprekáža.
    law: |
      define bank as roam orthogonal over (cells except river) from origin
      forbid play when target is in river
      forbid move anything except dragon when target is not in bank
      allow move dragon by jump 2 orthogonal then step onward
        when any passed in river and target is in neighbours of river
    examples:
      - from: turn=red d4=red.dragon b4=red.horse g4=red.man d8=blue.man
        legal: d4-d6 b4-c2
        refused: g4-g5 b4-c6 b4-d5 d4-d7
      - text: {en: The dragon swims on to the far bank., sk: Drak dopláva na druhý breh.}
        from: turn=red d3=red.dragon e1=red.man d8=blue.man
        legal: d3-d6
        refused: d3-d5 d3-g3
      - set: {size: 6}
        from: turn=blue c1=red.man b5=blue.horse d6=blue.man
        refused: b5-a3 b5-d4
