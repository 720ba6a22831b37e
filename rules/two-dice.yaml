format: 1
overlay: two-dice
title: {en: Two dice, sk: Dve kocky}
about:
  en: Two dice are played one by one, or both by one pawn.
  sk: Hádže sa dvoma kockami; hrajú sa po jednej alebo obe jednou figúrkou.
fits: [clovece-classic]
overturns: all
amends: [entering, moving, lost-throw]
unfit:
  en: it is written for the classic game, and in Človeče trošku inak a turn's throws go to one pawn
    (§8)
  sk: je napísané pre klasickú hru a v Človeče trošku inak patria hody v ťahu jednej figúrke (§8)
conflicts:
  summed-sixes:
    en: one adds up the throws after a 6, and with two dice a 6 earns no throw
    sk: jedno sčítava hody po šestke, no s dvoma kockami sa po šestke znova nehádže
  third-six:
    en: one punishes a third 6 in a row, and with two dice a 6 earns no throw
    sk: jedno trestá tretiu šestku za sebou, no s dvoma kockami sa po šestke znova nehádže
  three-tries:
    en: the tries are counted for one die, and two dice bring their own extra chances
    sk: pokusy sa rátajú pre jednu kocku a dve kocky dávajú ďalšie šance samy

equipment:
  dice: {count: 2, spend: singly_or_together}

replace:
  - name: sixes
    text:
      en: Doubles earn another throw, even if they cannot be played. A 6 earns none.
      sk: Keď na oboch kockách padne to isté, hádže sa znova, aj keď sa hod nedal zahrať. Za šestku
        hod navyše nie je.
    law: |
      after play when die 1 is die 2 do throw again
      when stuck and die 1 is die 2 do throw again
    examples:
      - from: turn=red t3=red.pawn
        play: roll:2+2 t3-t5 t5-t7 roll:1+2
        only: t7-t8 t7-t9 t7-t10
      - from: turn=red
        play: roll:2+2
        to_act: red
      - from: turn=red
        play: roll:2+6 pawn@t0 t0-t2
        to_act: blue

add:
  - name: two-dice
    text:
      en: A player throws two dice. Each is played by itself, in either order, or one pawn moves
        their sum. A die that shows 6 enters a pawn.
      sk: Hráč hádže dvoma kockami. Každú zahrá osobitne, v ľubovoľnom poradí, alebo jedna figúrka
        prejde ich súčet. Nasadzuje sa za kocku, na ktorej padla šestka.
    ruling:
      en: A sum of 6 enters no pawn. A pawn that moves the sum does not stop on the way. The duties
        of §4b and §5 hold for each action, and a die that cannot be played is lost.
      sk: Za súčet 6 sa nenasadzuje. Figúrka, ktorá ide o súčet, sa cestou nezastavuje. Povinnosti
        z §4b a §5 platia pri každom ťahu a kocka, ktorá sa nedá zahrať, prepadá.
    law: forbid place when spent > 1
    examples:
      - from: turn=red t3=red.pawn t20=red.pawn
        play: roll:2+5
        only: t3-t5 t3-t8 t3-t10 t20-t22 t20-t25 t20-t27
      - from: turn=red t3=red.pawn t20=red.pawn
        play: roll:2+5 t3-t8
        only: t8-t10 t20-t22
      - from: turn=red t3=red.pawn t20=red.pawn
        play: roll:2+5 t3-t10
        to_act: blue
      - text: {en: A 2 and a 4 are no 6., sk: Dvojka a štvorka nie sú šestka.}
        from: turn=red t3=red.pawn
        play: roll:2+4
        only: t3-t5 t3-t7 t3-t9
