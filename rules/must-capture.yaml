format: 1
placeholders: true
overlay: must-capture
title: {en: Must capture, sk: Povinné vyhadzovanie}
about:
  en: Whoever can capture must.
  sk: Kto môže vyhodiť, musí.
fits: [clovece-classic, clovece]
overturns: [sixes]
amends: [lost-throw on clovece-classic, must-move on clovece]

add:
  - name: must-capture
    text:
      en: A player who can capture must do so.
      sk: Hráč, ktorý môže vyhodiť súperovu figúrku, to musí urobiť.
    ruling:
      en: >-
        {if on clovece}The bound pawn comes first (§8).{if hold_block} A player may pass if every
        capture would lift a block.{end}{else}The duties to enter and to clear the start come first
        (§4b and §5).{end}
      sk: >-
        {if on clovece}Prednosť má viazaná figúrka (§8).{if hold_block} Hráč sa smie vzdať ťahu, ak
        by každým vyhodením uvoľnil súpera.{end}{else}Prednosť má povinnosť nasadiť a uvoľniť štart
        (§4b a §5).{end}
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
