format: 1
title: {en: Beans, sk: Fazuľky}
equipment:
  colours: [white, black]
  neutral: [brown]
  tracks:
    pits: {cells: 8, prefix: p, numbered_from: 1, loop: true}
  links:
    along: [p1 p2 p3 p4 p5 p6 p7 p8 p1]
  zones:
    field: {white: p1 to p4, black: p5 to p8}
  pieces:
    bean: {letter: B}
setup:
  bean: {brown: 3 on pits}
rules:
  - name: sowing
    text:
      en: There are three beans in each of the 8 pits. Choose one of your four pits that is not empty, and sow its beans one by one into the pits that follow.
      sk: V každej z 8 jamiek sú tri fazuľky. Vyber si jednu zo svojich štyroch jamiek, ktorá nie je prázdna, a rozsej jej fazuľky po jednej do ďalších jamiek.
    law: |
      remember hand as cell
      allow choose own field when target is not empty
      after choose do set hand to target
      after choose do for each stack of target do set hand to step along from hand, send it to hand
  - name: harvest
    text:
      en: If the last bean falls on your opponent's side and makes 2 or 4 there, you take them all, and score a point for each.
      sk: Ak posledná fazuľka padne na súperovu stranu a sú tam potom 2 alebo 4, vezmeš ich všetky a za každú máš bod.
    law: |
      remember crop as number per player
      after choose when hand is in enemy field and height of hand is in [2, 4]
        do set crop to crop + height of hand, send stack of hand off
  - name: ending
    text:
      en: The game ends when a player has nothing to sow, or fewer than five beans remain. The larger crop wins.
      sk: Hra sa končí, keď hráč nemá čo siať alebo zostane menej ako päť fazuliek. Vyhráva väčšia úroda.
    law: |
      when stuck do rank by crop
      after turn when count of standing bean < 5 do rank by crop
