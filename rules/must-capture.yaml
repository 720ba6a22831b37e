format: 1
overlay: must-capture
title: {en: Must capture, sk: Povinné vyhadzovanie}
about:
  en: Whoever can capture must.
  sk: Kto môže vyhodiť, musí.
fits: [clovece-classic, clovece]
overturns: [sixes]

add:
  - name: must-capture
    text:
      en: A player who can capture must do so.
      sk: Hráč, ktorý môže vyhodiť súperovu figúrku, to musí urobiť.
    ruling:
      en: The game's own duties come first, which are entering and clearing the start in the classic
        game, and the bound pawn in Človeče trošku inak. With the option hold_block, a player may
        pass if every capture would lift a block.
      sk: Prednosť majú povinnosti samotnej hry, teda nasadenie a uvoľnenie štartu v klasickej hre a
        viazaná figúrka v Človeče trošku inak. S voľbou hold_block sa hráč smie vzdať ťahu, ak by
        každým vyhodením uvoľnil súpera.
    law: prefer play when target holds enemy
    examples:
      - from: turn=red t4=red.pawn t15=red.pawn t7=blue.pawn
        play: roll:3
        only: t4-t7
      - on: clovece-classic
        from: turn=red t0=red.pawn t4=red.pawn t7=blue.pawn
        play: roll:3
        only: t0-t3
      - on: clovece
        from: turn=red t4=red.pawn t15=red.pawn t7=blue.pawn
        play: roll:6 t15-t21 roll:3
        only: t21-t24
      - on: clovece
        set: {hold_block: true}
        from: turn=red t4=green.pawn/red.pawn t15=red.pawn t7=blue.pawn
        play: roll:3
        only: t4-t7 pass
