format: 1
overlay: star-and-globe
title: {en: Star and globe, sk: Hviezda a zemeguľa}
about:
  en: The die has a star and a globe, which lead to the next cell with that sign.
  sk: Na kocke je hviezda a zemeguľa; vedú na najbližšie políčko s rovnakým znakom.
fits: [clovece-classic]
overturns: all
unfit:
  en: it is written for the classic game, and Človeče trošku inak needs a 3 to tell whether a pawn
    is blocked (§4)
  sk: je napísané pre klasickú hru a Človeče trošku inak potrebuje trojku, aby určilo, či je figúrka
    blokovaná (§4)
conflicts:
  slide-on:
    en: one slides on from the cell that the throw counts to, and a star or a globe counts no cells
    sk: jedno posúva figúrku z políčka, na ktoré sa doráta hodom, no hviezda a zemeguľa sa nerátajú
  summed-sixes:
    en: a star or a globe cannot be added to a 6
    sk: hviezda ani zemeguľa sa nedajú pripočítať k šestke
  two-dice:
    en: a star or a globe cannot be added to the other die
    sk: hviezda ani zemeguľa sa nedajú pripočítať k druhej kocke

equipment:
  dice:
    named:
      star: {face: 3, sign: "★"}
      globe: {face: 5, sign: "⊕"}
  zones:
    stretch: start to ring at (number of colour) * (count of ring) / (count of colours)
    star_cell: stretch at (count of stretch) / 2 + 1
    globe_cells: [start, stretch at (count of stretch) - 1]
    stars: star_cell of colours
    globes: globe_cells of colours
  marks:
    stars: {sign: "★"}
    globes: {sign: "⊕"}

words:
  star: {en: star, sk: hviezda}
  globe: {en: globe, sk: zemeguľa}
  stars: {en: star cell, sk: políčko s hviezdou}
  globes: {en: globe cell, sk: políčko so zemeguľou}

add:
  - name: star-and-globe
    text:
      en: The die shows a star in place of the 3, and a globe in place of the 5. Each takes a pawn
        to the next cell with that sign.
      sk: Na kocke je namiesto trojky hviezda a namiesto päťky zemeguľa. Figúrka s nimi ide na
        najbližšie políčko s rovnakým znakom.
    ruling:
      en: A star lies halfway between two starts, and a globe on each start and two cells before it.
        They give no shelter. A pawn with no such cell ahead cannot use the throw. For a bounce or
        a backward capture, they still count 3 and 5.
      sk: Hviezda leží v polovici medzi dvoma štartmi, zemeguľa na každom štarte a dve políčka pred
        ním. Figúrku nechránia. Ak pred sebou také políčko nemá, hod použiť nemôže. Pri odraze a
        vyhadzovaní dozadu platia naďalej za 3 a 5.
    law: |
      waive allow in moving when throw is in [star, globe]
      allow move pawn by advance to stars when throw is star
      allow move pawn by advance to globes when throw is globe
    examples:
      - from: turn=red t1=red.pawn t15=red.pawn
        play: roll:3
        only: t1-t5 t15-t25
      - from: turn=blue t36=blue.pawn t39=blue.pawn
        play: roll:5
        only: t36-t38 t39-t0
      - text: {en: No star lies before home., sk: Pred domčekom už hviezda nie je.}
        from: turn=red t37=red.pawn
        play: roll:3
        to_act: blue
      - from: turn=red t1=red.pawn
        play: roll:2
        only: t1-t3
