format: 1
overlay: missed-capture
title: {en: Missed capture, sk: Trest za nevyhodenie}
about:
  en: A pawn that could have captured, and did not, goes back to wait.
  sk: Figúrka, ktorá mohla vyhodiť a nevyhodila, sa vracia medzi čakajúce.
fits: [clovece-classic]
unfit:
  en: it sends a pawn back as the classic game does, and in Človeče trošku inak no pawn leaves the
    board
  sk: vracia figúrku späť ako klasická hra a v Človeče trošku inak žiadna figúrka plán neopúšťa
conflicts:
  two-dice:
    en: one judges a throw by its one move, and with two dice the second move may still capture
    sk: jedno posudzuje hod podľa jediného ťahu, no s dvoma kockami sa dá vyhodiť ešte druhým

add:
  - name: missed-capture
    text:
      en: If a player could have captured and did not, each pawn that could have done it goes back
        to wait.
      sk: Ak hráč mohol vyhodiť a neurobil to, každá figúrka, ktorá vyhodiť mohla, sa vracia medzi
        čakajúce.
    ruling:
      en: Only a legal move with the throw counts, so a duty to enter or to clear the start excuses
        it. Any capture spares all the pawns. A pawn goes back even if it has just reached home.
      sk: Ráta sa len dovolený ťah o hodený počet, takže povinnosť nasadiť či uvoľniť štart hráča
        ospravedlňuje. Ktorékoľvek vyhodenie zachráni všetky figúrky. Figúrka sa vracia, aj keď
        práve došla do domčeka.
    before: winning
    law: |
      remember could_capture as pieces per turn
      after throw do set could_capture to own pawn where it can legally move to enemy
      after capture do set could_capture to nothing
      after play do send could_capture to reserve
    examples:
      - from: turn=red t2=red.pawn t20=red.pawn t5=blue.pawn
        play: roll:3 t20-t23
        then: t2= t23=red.pawn t5=blue.pawn
      - text: {en: One capture is enough., sk: Jedno vyhodenie stačí.}
        from: turn=red t2=red.pawn t20=red.pawn t5=blue.pawn t23=green.pawn
        play: roll:3 t20-t23
        then: t2=red.pawn t23=red.pawn
      - text: {en: Red had to clear the start., sk: Červený musel uvoľniť štart.}
        from: turn=red t0=red.pawn t2=red.pawn t5=blue.pawn
        play: roll:3 t0-t3
        then: t2=red.pawn
      - text: {en: Red had to enter., sk: Červený musel nasadiť.}
        from: turn=red t2=red.pawn t8=blue.pawn
        play: roll:6 pawn@t0
        then: t2=red.pawn
