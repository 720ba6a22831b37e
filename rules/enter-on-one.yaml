format: 1
placeholders: true
overlay: enter-on-one
title: {en: Enter on a 1, sk: Nasadenie za jednotku}
about:
  en: A 1 enters a pawn too.
  sk: Nasadiť sa dá aj za jednotku.
fits: [clovece-classic, clovece]
overturns: [entering]
amends: [tries on clovece, sixes on clovece]

add:
  - name: enter-on-one
    text:
      en: A 1 brings a waiting pawn onto its start cell too.
      sk: Čakajúca figúrka sa nasadzuje aj za jednotku.
    ruling:
      en: The terms are those of a 6, but a 1 earns no throw. So entering {if on clovece}must be the
        first thing played in the turn{else}is a duty whenever it would be with a 6{end}.
      sk: Podmienky sú rovnaké ako pri šestke, len sa po jednotke nehádže znova. Nasadenie teda {if
        on clovece}musí byť prvým, čo hráč v ťahu zahrá{else}je povinné vždy, keď by bolo povinné za
        šestku{end}.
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
