format: 1
title: {en: Drop four, sk: Padajúce štvorky}
equipment:
  colours: [yellow, red]
  grid: {files: 7, ranks: 6, chequered: false}
  pieces:
    disc: {count: 21, letter: D}
rules:
  - name: dropping
    text:
      en: Each player has 21 discs. Put one on an empty square of the bottom line, or directly above any other disc.
      sk: Každý hráč má 21 žetónov. Polož jeden na prázdne pole spodného radu alebo priamo nad iný žetón.
    law: |
      allow place disc on empty row 1
      allow place disc on empty when any disc in neighbours of target where rank of it < rank of target
  - name: winning
    text:
      en: Whoever first has four or more discs in a line wins.
      sk: Vyhráva ten, kto má prvý v rade aspoň štyri žetóny.
    law: after place when line of target >= 4 do win
  - name: full
    text:
      en: When the frame is full, it is a draw.
      sk: Keď je rám plný, je remíza.
    law: when stuck do draw
