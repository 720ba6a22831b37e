format: 1
placeholders: true
overlay: no-home-jumping
title: {en: No jumping in home, sk: V domčeku sa neskáče}
about:
  en: Pawns in home cannot be passed.
  sk: Figúrky v domčeku sa nepreskakujú.
fits: [clovece-classic, clovece]
overturns: [moving, passing]
amends: [moving on clovece-classic, passing on clovece]

add:
  - name: no-home-jumping
    text:
      en: No move passes over a pawn in home.
      sk: Figúrku v domčeku nemožno preskočiť.
    ruling:
      en: >-
        {if on clovece}This holds whatever the options say.{end}
      sk: >-
        {if on clovece}Platí to bez ohľadu na voľby.{end}
    law: forbid move when any passed home holds anything
    examples:
      - from: turn=red t39=red.pawn red1=red.pawn
        play: roll:2
        only: red1-red3
      - from: turn=red t38=red.pawn t39=blue.pawn red4=red.pawn
        play: roll:3
        only: t38-red2
