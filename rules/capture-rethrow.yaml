format: 1
placeholders: true
overlay: capture-rethrow
title: {en: A throw for a capture, sk: Hod za vyhodenie}
about:
  en: A capture earns another throw.
  sk: Kto vyhodí, hádže znova.
fits: [clovece-classic, clovece]
overturns: [knocking-out, stacking]
amends: [entering on clovece]

add:
  - name: capture-rethrow
    text:
      en: A player who captures throws again.
      sk: Hráč, ktorý vyhodí súperovu figúrku, hádže znova.
    ruling:
      en: A capture with a 6 earns one throw, not two.{if on clovece} The new throw belongs to the
        same turn, so it goes to the bound pawn and enters none.{end}
      sk: Za vyhodenie šestkou je jeden hod navyše, nie dva.{if on clovece} Nový hod patrí k tomu
        istému ťahu, takže ho dostane viazaná figúrka a nedá sa zaň nasadiť.{end}
    law: after capture do throw again
    examples:
      - from: turn=red t4=red.pawn t7=blue.pawn
        play: roll:3 t4-t7
        to_act: red
      - from: turn=red t0=blue.pawn
        play: roll:6 pawn@t0 roll:2 t0-t2
        to_act: blue
      - on: clovece
        from: turn=red t4=red.pawn t20=red.pawn t7=blue.pawn
        play: roll:3 t4-t7 roll:6
        only: t7-t13
