format: 1
overlay: enter-on-one
title: {en: Enter on a 1, sk: Nasadenie za jednotku}
about:
  en: A 1 enters a pawn too.
  sk: Nasadiť sa dá aj za jednotku.
fits: [clovece-classic, clovece]
overturns: [entering]

add:
  - name: enter-on-one
    text:
      en: A 1 brings a waiting pawn onto its start cell too.
      sk: Čakajúca figúrka sa nasadzuje aj za jednotku.
    ruling:
      en: The terms are those of a 6, but a 1 earns no throw. So in the classic game entering is a
        duty, and in Človeče trošku inak it must be the first thing played in the turn.
      sk: Podmienky sú rovnaké ako pri šestke, len sa po jednotke nehádže znova. V klasickej hre je
        teda nasadenie povinné a v Človeče trošku inak musí byť prvým, čo hráč v ťahu zahrá.
    law: widen entry_throw with throw is 1
    examples:
      - from: turn=red
        play: roll:1 pawn@t0
        to_act: blue
      - on: clovece-classic
        from: turn=red t5=red.pawn
        play: roll:1
        only: pawn@t0
      - on: clovece
        from: turn=red t5=red.pawn t12=red.pawn
        play: roll:6 t5-t11 roll:1
        only: t12-t13
