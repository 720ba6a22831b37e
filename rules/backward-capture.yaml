format: 1
overlay: backward-capture
title: {en: Backward capture, sk: Vyhadzovanie dozadu}
about:
  en: A pawn may go backwards to capture.
  sk: Figúrka smie cúvnuť, ak tým vyhodí súpera.
fits: [clovece-classic, clovece]
overturns: [sixes]
amends: [moving, sixes on clovece]

add:
  - name: backward-capture
    text:
      en: A pawn may move backwards by the throw if it captures by doing so.
      sk: Figúrka smie ísť o hodený počet políčok dozadu, ak tým vyhodí súperovu.
    ruling:
      en: Only from the ring, and not onto or past its own start cell. It is a move like any other,
        so a player who has no other must make it.
      sk: Cúvať sa dá len z dráhy, a nie na vlastné štartovacie políčko ani zaň. Je to ťah ako každý
        iný, takže kto nemá iný, musí ho zahrať.
    law: |
      allow move pawn in ring by retreat throw when target holds enemy and target is not in start
    examples:
      - from: turn=red t7=red.pawn t4=blue.pawn
        play: roll:3
        only: t7-t4 t7-t10
      - from: turn=red t3=red.pawn t0=blue.pawn
        play: roll:3
        only: t3-t6
      - from: turn=red red1=red.pawn t38=blue.pawn
        play: roll:2
        only: red1-red3
