format: 1
overlay: wriggle-free
title: {en: Wriggle free, sk: Vykĺznutie}
about:
  en: A 6 lets a covered pawn move.
  sk: So šestkou smie ťahať aj prikrytá figúrka.
fits: [clovece]
amends: [stacking]
unfit:
  en: it frees a covered pawn, and only in Človeče trošku inak are pawns covered
  sk: uvoľňuje prikrytú figúrku a figúrky sa prikrývajú len v Človeče trošku inak

add:
  - name: wriggle-free
    text:
      en: With a 6, a covered pawn of the player's choice may wriggle free and move.
      sk: So šestkou smie ktorákoľvek hráčova prikrytá figúrka vykĺznuť a ťahať.
    ruling:
      en: It moves the 6, and the rest of its stack stays. It is a move like any other, so the bound
        pawn comes first (§8), and a player who has no other action must make it.
      sk: Ide o šesť políčok a zvyšok veže zostáva stáť. Je to ťah ako každý iný, takže prednosť má
        viazaná figúrka (§8) a kto nemá iný ťah, musí ho zahrať.
    law: allow move covered pawn from below by advance throw when throw is 6
    examples:
      - from: turn=red t4=red.pawn/green.pawn/blue.pawn t20=red.pawn/blue.pawn
        play: roll:6
        only: pawn@t0 t4-t10 t20-t26
      - from: turn=red t4=green.pawn/red.pawn/blue.pawn
        play: roll:6 t4-t10
        then: t4=green.pawn/blue.pawn t10=red.pawn
        to_act: red
      - from: turn=red t4=red.pawn/blue.pawn t20=red.pawn
        play: roll:5
        only: t20-t25
