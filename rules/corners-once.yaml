format: 1
overlay: corners-once
title: {en: Each corner once, sk: Každý roh len raz}
about:
  en: A corner works only for the first piece that reaches it.
  sk: Roh účinkuje len na prvú figúrku, ktorá doň dôjde.
fits: [animal-chess]
unfit:
  en: it is written for the animal chess
  sk: je napísané pre šach so zvieratkami

words:
  used_corners: {en: used corners, sk: použité rohy}

add:
  - name: corners-once
    text:
      en: Each corner works once. After that it is an ordinary square.
      sk: Každý roh účinkuje len raz. Potom je z neho obyčajné políčko.
    ruling:
      en: The first piece of either side that moves there uses it up, even if no animal is recruited.
      sk: Minie ho prvá figúrka ktorejkoľvek strany, ktorá naň potiahne, aj keď posilu nezíska.
    law: |
      remember used_corners as cells
      waive after move in [own-corner, other-corner, lone-man, return] when target is in used_corners
      after move when target is in corners do set used_corners to [used_corners, target]
    examples:
      - from: turn=red b2=red.man d8=blue.man reserve=red.horse
        play: b2-a1 horse@d1
        then: used_corners=a1 e1=red.man
      - from: turn=red b2=red.man d8=blue.man reserve=red.horse used_corners=a1
        play: b2-a1
        then: a1=red.man reserve=red.horse
        to_act: blue
      - text: {en: A used corner costs nothing., sk: Použitý roh nič nestojí.}
        from: turn=red g2=red.man d8=blue.man used_corners=h1
        play: g2-h1
        legal: d8-d7
