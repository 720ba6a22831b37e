format: 1
placeholders: true
overlay: turncoats
title: {en: Turncoats, sk: Prebehlíci}
about:
  en: A captured animal changes sides, and may be dropped on the board.
  sk: Vyradené zvieratko prejde k protihráčovi a ten ho smie nasadiť.
fits: [animal-chess]
overturns: [capturing, other-corner]
amends: [turns, capturing, other-corner]
unfit:
  en: it is written for the animal chess
  sk: je napísané pre šach so zvieratkami

equipment:
  reserves: [turncoats]

words:
  turncoats: {en: turncoats, sk: prebehlíci}

add:
  - name: turncoats
    text:
      en: A captured animal changes sides. Instead of moving, its new owner may drop it on any empty
        square. Animals that have not been recruited yet cannot be dropped.
      sk: Vyradené zvieratko mení stranu. Nový majiteľ ho smie namiesto ťahu postaviť na ľubovoľné
        prázdne políčko. Zvieratká, ktoré ešte len čakajú ako posily, takto nasadiť nemožno.
    ruling:
      en: An animal that is taken for a corner changes sides too{if captured_return}, and none goes
        back to its owner's reserve{end}. A corner does nothing to an animal that is dropped on
        it.{if quiet_limit > 0} For the limit of §15, a drop counts as a recruit.{end}
      sk: Stranu mení aj zvieratko odobraté za roh{if captured_return} a žiadne sa nevracia
        majiteľovi do zásoby{end}. Na zvieratko postavené priamo do rohu roh neúčinkuje.{if
        quiet_limit > 0} Pre limit z §15 sa takéto nasadenie ráta ako posila.{end}
    law: |
      after capture when captured is animal do send captured to turncoats, change captured to player
      allow place turncoats on empty
    examples:
      - from: turn=red e4=red.dog d5=blue.dog e1=red.man d8=blue.man reserve=red.horse
        play: e4-d5 d8-d7
        then: turncoats=red.dog
        legal: dog@c3 dog@h8
        refused: horse@c3 dog@d7
      - text: {en: Blue takes the horse for a corner., sk: Modrý si za roh vezme koňa.}
        from: turn=red g2=red.dog c3=red.horse e3=red.man d8=blue.man
        play: g2-h1 remove:c3 horse@a5
        then: a5=blue.horse turncoats=
        to_act: red
