format: 1
overlay: clovece-lucky
fits: clovece-classic
add:
  - name: mercy
    text:
      en: If you have no pawn at all on the ring, a five brings one in as well as a six.
      sk: Ak nemáš na okruhu ani jednu figúrku, nasadzuješ nielen na šestku, ale aj na päťku.
    law: widen entry_throw with throw is 5 and no own pawn in ring
  - name: quick
    text:
      en: You need only 3 of your four pawns at home to win.
      sk: Na výhru ti stačia v domčeku 3 zo štyroch figúrok.
    law: after move when count of own pawn in home >= 3 do win
