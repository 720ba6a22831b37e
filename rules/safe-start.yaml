format: 1
overlay: safe-start
title: {en: Safe start, sk: Bezpečný štart}
about:
  en: A pawn is safe on its own start cell.
  sk: Na vlastnom štarte je figúrka v bezpečí.
fits: [clovece-classic, clovece]
overturns: [knocking-out, moving]
amends: [knocking-out on clovece-classic, moving on clovece, own-piece on clovece]

add:
  - name: safe-start
    text:
      en: Nobody lands on a pawn that stands on its own start cell.
      sk: Na figúrku, ktorá stojí na svojom štartovacom políčku, nesmie nikto stúpiť.
    ruling:
      en: It may still be passed. In a stack only the top pawn counts.
      sk: Preskočiť sa smie. Vo veži rozhoduje len vrchná figúrka.
    law: forbid play when occupant is in start
    examples:
      - from: turn=red t8=red.pawn t15=red.pawn t10=blue.pawn
        play: roll:2
        only: t15-t17
      - text:
          en: Green is not safe on blue's start.
          sk: Zelený na štarte modrého v bezpečí nie je.
        from: turn=red t8=red.pawn t10=green.pawn
        play: roll:2
        only: t8-t10
