format: 1
overlay: highest-begins
title: {en: The highest begins, sk: Začína najvyšší hod}
about:
  en: Everybody throws once to see who begins.
  sk: O tom, kto začne, rozhodne úvodný hod.
fits: [clovece-classic, clovece]
overturns: [set-up, tries, two-sets]
amends: [set-up]

add:
  - name: highest-begins
    text:
      en: Before the game everybody throws once, and the highest begins. Those who tie for the
        highest throw again.
      sk: Pred hrou každý raz hodí a začína ten, komu padlo najviac. Ak je takých viac, hádžu medzi
        sebou znova.
    ruling:
      en: These throws are not played, and the order of play stays. A game that begins from a given
        position skips them.
      sk: Tieto hody sa nehrajú a poradie hráčov sa nemení. Hra, ktorá sa začína zo zadanej pozície,
        ich vynecháva.
    # Throws are added up, so that whoever has dropped out stays behind.
    law: |
      remember opening_throw as number
      remember opening_total as number per player
      define leaders as everybody with most opening_total of it
      before game do while count of leaders > 1 do for each leaders
        do ask it to throw for opening_throw, set opening_total of it to opening_total of it + opening_throw
      before game do give turn to one of leaders
    examples:
      - play: roll:2 roll:3 roll:5 roll:1
        then: turn=green
      - text: {en: Only red and green throw again., sk: Znova hádže len červený a zelený.}
        play: roll:5 roll:4 roll:5 roll:1 roll:1 roll:2
        then: turn=green
      - from: turn=blue t12=blue.pawn
        play: roll:2
        only: t12-t14
