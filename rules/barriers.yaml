format: 1
overlay: barriers
title: {en: Barriers, sk: Zátarasy}
about:
  en: Two pawns on one cell bar the way.
  sk: Dve figúrky na jednom políčku zatarasia cestu.
fits: [clovece-classic]
overturns: [own-piece]
amends: [entering, moving, knocking-out]
unfit:
  en: it is written for the classic game, and in Človeče trošku inak pawns share a cell only by
    covering
  sk: je napísané pre klasickú hru a v Človeče trošku inak sa figúrky na políčku stretnú len
    prikrytím

add:
  - name: barriers
    text:
      en: Two pawns of one colour may share a cell of the ring. They are then a barrier, which
        nobody passes or lands on.
      sk: Dve figúrky jednej farby smú stáť na tom istom políčku dráhy. Tvoria potom zátarasu, ktorú
        nikto nesmie preskočiť ani na ňu stúpiť.
    ruling:
      en: It stops their own colour too, and a partner, and a pawn that moves backwards. A move
        makes a barrier; entering does not.
      sk: Zastaví aj vlastnú farbu, spoluhráča i figúrku, ktorá cúva. Zátarasa vzniká ťahom, nie
        nasadením.
    law: |
      define barrier as ring where height of it > 1
      waive own-piece when piece is standing and target is in ring
      forbid play when target is barrier
      forbid move when any passed is barrier
    examples:
      - from: turn=red t3=red.pawn t5=red.pawn
        play: roll:2 t3-t5
        then: t5=red.pawn/red.pawn
      - from: turn=red t3=red.pawn t15=red.pawn t5=blue.pawn/blue.pawn
        play: roll:2
        only: t15-t17
      - from: turn=red t3=red.pawn t5=red.pawn/red.pawn
        play: roll:4
        only: t5-t9
      - from: turn=red t0=red.pawn
        play: roll:6
        refused: pawn@t0
      - from: turn=red t39=red.pawn red2=red.pawn
        play: roll:2
        refused: t39-red2
