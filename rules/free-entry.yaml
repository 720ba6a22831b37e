format: 1
overlay: free-entry
title: {en: Free entry, sk: Dobrovoľné nasadenie}
about:
  en: A 6 need not enter a pawn.
  sk: Za šestku netreba nasadiť.
fits: [clovece-classic]
overturns: [must-enter]
unfit:
  en: it lifts a duty of the classic game, and in Človeče trošku inak entering is a choice already
  sk: ruší povinnosť z klasickej hry a v Človeče trošku inak je nasadenie dobrovoľné už teraz

add:
  - name: free-entry
    text:
      en: A player who could enter a pawn may move another instead.
      sk: Hráč, ktorý by mohol nasadiť, smie namiesto toho ťahať inou figúrkou.
    ruling:
      en: The start cell must still be cleared (§5), and a player who has no other action must enter
        (§6).
      sk: Štartovacie políčko treba aj naďalej uvoľniť (§5) a kto nemá iný ťah, nasadiť musí (§6).
    law: waive must-enter
    examples:
      - from: turn=red t5=red.pawn
        play: roll:6
        only: pawn@t0 t5-t11
      - from: turn=red t0=red.pawn t15=red.pawn
        play: roll:6
        only: t0-t6
