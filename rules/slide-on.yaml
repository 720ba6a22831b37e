format: 1
overlay: slide-on
title: {en: Slide on, sk: Posun ďalej}
about:
  en: A pawn that would land on its own slides on to the next free cell.
  sk: Figúrka, ktorá by stúpila na vlastnú, sa posunie na najbližšie voľné políčko.
fits: [clovece-classic, clovece]
overturns: [sixes, two-sets]
amends: [moving, sixes on clovece]

add:
  - name: slide-on
    text:
      en: A pawn that would land on one of the player's own slides on to the next free cell.
      sk: Figúrka, ktorá by stúpila na hráčovu vlastnú, sa posunie ďalej na najbližšie voľné
        políčko.
    ruling:
      en: It slides past opponents too, and into home. With no free cell ahead there is no move.
        Only a move forward by the throw slides; entering does not. Where two pawns may make a
        barrier, the player chooses.
      sk: Posúva sa aj popri súperoch a aj do domčeka. Ak pred ňou voľné políčko nie je, ťahať
        nemôže. Platí to len pre ťah dopredu o hodený počet, nie pre nasadenie. Ak sa smú stavať
        zátarasy, hráč si vyberie.
    law: |
      define landing as passed in (advance throw from piece)
      allow move pawn by advance throw then advance to empty when any landing holds own
    examples:
      - from: turn=red t3=red.pawn t5=red.pawn t6=blue.pawn
        play: roll:2
        only: t3-t7 t5-t7
      - from: turn=red t37=red.pawn t39=red.pawn
        play: roll:2
        only: t37-red1 t39-red2
      - text: {en: A pawn does not slide off an opponent., sk: Zo súpera sa figúrka neposúva.}
        from: turn=red t3=red.pawn t5=blue.pawn
        play: roll:2
        only: t3-t5
      - text: {en: No cell ahead is free., sk: Vpredu nie je voľné políčko.}
        from: turn=red t3=red.pawn red2=red.pawn red4=red.pawn
        play: roll:2
        only: t3-t5
