format: 1
overlay: hunters-only
title: {en: Hunters only, sk: Len pre lovcov}
about:
  en: Only a pawn that has captured may go home.
  sk: Do domčeka smie len figúrka, ktorá niekoho vyhodila.
fits: [clovece-classic, clovece]
overturns: all
amends: [moving]

equipment:
  forks:
    next_lap: route at (count of ring) to start

words:
  next_lap: {en: next lap, sk: ďalšie kolo}
  hunter: {en: hunter, sk: lovec}

add:
  - name: hunters-only
    text:
      en: Only a pawn that has captured may go home. The others go round again.
      sk: Do domčeka smie len figúrka, ktorá už niekoho vyhodila. Ostatné idú ďalšie kolo.
    ruling:
      en: A pawn that has captured does not go round again. One that is sent back to wait must
        capture anew.
      sk: Figúrka, ktorá už vyhodila, ďalšie kolo nejde. Ak sa vráti medzi čakajúce, musí vyhodiť
        znova.
    before: bonus-steps
    law: |
      remember hunter as truth per piece
      after capture do set hunter of piece to true
      forbid move when not hunter and target is in home and origin is not in home
      forbid move when hunter and any [passed, target] in start
    examples:
      - from: turn=red t38=red.pawn
        play: roll:3
        only: t38-t1
      - from: turn=red t38=red.pawn hunter=t38
        play: roll:3
        only: t38-red2
      - from: turn=red t4=red.pawn t7=blue.pawn
        play: roll:3 t4-t7
        then: hunter=t7
      - on: clovece-classic
        text: {en: Red loses its mark., sk: Červený o svoj úlovok príde.}
        from: turn=blue t38=red.pawn t35=blue.pawn hunter=t38
        play: roll:3 t35-t38 roll:1 roll:1 roll:6 pawn@t0
        then: t0=red.pawn hunter=t38
