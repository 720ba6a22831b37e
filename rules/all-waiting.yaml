format: 1
overlay: all-waiting
title: {en: All waiting, sk: Všetky čakajú}
about:
  en: No pawn begins on the board.
  sk: Žiadna figúrka nezačína na pláne.
fits: [clovece-classic]
unfit:
  en: it changes the set-up of the classic game, and in Človeče trošku inak every pawn begins
    waiting anyway
  sk: mení rozostavenie klasickej hry a v Človeče trošku inak aj tak všetky figúrky na začiatku
    čakajú

setup:
  pawn: nothing

replace:
  - name: set-up
    text:
      en: All four pawns of each colour begin off the board, and wait to enter. Red throws first.
      sk: Všetky štyri figúrky každej farby začínajú mimo plánu a čakajú na nasadenie. Prvý hádže
        červený.
    examples:
      - play: roll:6
        only: pawn@t0
        then: t0= t10= t20= t30=
