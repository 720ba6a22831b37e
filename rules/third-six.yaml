format: 1
overlay: third-six
title: {en: The third 6, sk: Tretia šestka}
about:
  en: A third 6 in a row sends a pawn back.
  sk: Tretia šestka za sebou stojí hráča figúrku.
fits: [clovece-classic]
overturns: [sixes]
amends: [sixes, lost-throw]
unfit:
  en: it sends a pawn back as the classic game does, and in Človeče trošku inak no pawn leaves the
    board
  sk: vracia figúrku späť ako klasická hra a v Človeče trošku inak žiadna figúrka plán neopúšťa
conflicts:
  summed-sixes:
    en: one punishes a third 6, and the other adds it to the move
    sk: jedno tretiu šestku trestá, druhé ju pripočíta k ťahu

add:
  - name: third-six
    text:
      en: A third 6 in a row is not played. It ends the turn, and sends one of the player's pawns
        back to wait.
      sk: Tretia šestka za sebou sa nehrá. Ťah sa ňou končí a jedna hráčova figúrka sa vracia medzi
        čakajúce.
    ruling:
      en: It is the pawn last moved or entered in this turn, if there is one, unless it is in home.
      sk: Vracia sa figúrka, ktorou hráč v tomto ťahu naposledy ťahal alebo ktorú nasadil, ak taká
        je a nestojí v domčeku.
    law: |
      remember sixes_thrown as number per turn
      remember last_played as piece per turn
      after play do set last_played to piece
      after throw do set sixes_thrown to if throw is 6 then sixes_thrown + 1 else 0
      after throw when sixes_thrown is 3 do send last_played in ring to reserve, end turn
    examples:
      - from: turn=red t15=red.pawn
        play: roll:6 pawn@t0 roll:6 t0-t6 roll:6
        then: t6= t15=red.pawn
        to_act: blue
      - text:
          en: A pawn that has reached home stays there.
          sk: Figúrka, ktorá došla do domčeka, v ňom zostáva.
        from: turn=red t3=red.pawn t28=red.pawn red3=red.pawn red4=red.pawn
        play: roll:6 t28-t34 roll:6 t34-red1 roll:6
        then: t3=red.pawn red1=red.pawn
        to_act: blue
