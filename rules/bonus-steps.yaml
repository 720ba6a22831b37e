format: 1
placeholders: true
overlay: bonus-steps
title: {en: Bonus steps, sk: Kroky navyše}
about:
  en: A capture earns 20 steps, and reaching home earns 10.
  sk: Za vyhodenie je 20 krokov navyše a za príchod do domčeka 10.
fits: [clovece-classic, clovece]
overturns: [knocking-out, stacking, sixes, two-sets]
amends: [moving]

add:
  - name: bonus-steps
    text:
      en: A capture earns a move of 20 with any pawn, and reaching home earns a move of 10.
      sk: Kto vyhodí súpera, ide ktoroukoľvek figúrkou o 20 políčok. Kto dôjde do domčeka, ide o 10.
    ruling:
      en: One pawn moves the whole bonus at once, and it is lost if none can. It may earn another.
        {if on clovece}A pawn that was bound earlier in the turn comes first (§8).{else}The duty to
        clear the start comes first (§5).{end}
      sk: Celú odmenu prejde hneď jedna figúrka; ak žiadna nemôže, odmena prepadá. Aj ňou sa dá
        získať ďalšia. Prednosť má {if on clovece}figúrka, ktorá je v ťahu už viazaná
        (§8){else}povinnosť uvoľniť štart (§5){end}.
    law: |
      after capture do ask player to move pawn by advance 20
      after move pawn in home when target is in home and origin is not in home
        do ask player to move pawn by advance 10
    examples:
      - from: turn=red t1=red.pawn t5=red.pawn t8=blue.pawn
        play: roll:3 t5-t8
        only: t1-t21 t8-t28
      - from: turn=red t1=red.pawn t38=red.pawn
        play: roll:3 t38-red2
        only: t1-t11
      - text: {en: A move inside home earns nothing., sk: Za ťah v domčeku odmena nie je.}
        from: turn=red t1=red.pawn red1=red.pawn
        play: roll:1 red1-red2
        to_act: blue
      - text: {en: One bonus earns the next., sk: Jedna odmena vynesie ďalšiu.}
        from: turn=red t1=red.pawn t5=red.pawn t8=blue.pawn t28=green.pawn
        play: roll:3 t5-t8 t8-t28
        only: t1-t21
      - text: {en: A bonus can finish the race., sk: Odmenou sa dá aj dohrať.}
        from: turn=red t17=red.pawn t20=blue.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:3 t17-t20 t20-red1
        then: places=red:1
