format: 1
title: {en: International Draughts, sk: Medzinárodná dáma}
family: {en: Strategy games, sk: Strategické hry}
about:
  en: Draughts on a board of 100 squares, with flying kings and a duty to take the most.
  sk: Dáma na doske so sto poľami, v ktorej dámy ťahajú na diaľku a brať sa musí čo najviac.
credit:
  en: Traditional. The rules follow those of the world federation FMJD, in our own words.
  sk: Tradičná hra. Pravidlá sú podľa svetovej federácie FMJD, vyjadrené našimi slovami.

equipment:
  colours: [white, black]
  grid: {files: 10, ranks: 10}
  zones:
    dark: [a1, roam diagonal over cells from a1]
  pieces:
    man: {letter: M, outline: M50 8a42 42 0 1 0 .1 0ZM50 24a26 26 0 1 0 .1 0Z}
    king: {letter: K, outline: M50 8a42 42 0 1 0 .1 0ZM30 64 26 36 39 48 50 30 61 48 74 36 70 64Z}

setup:
  man: dark in row [1, 2, 3, 4]

words:
  white: {en: white, sk: biely}
  black: {en: black, sk: čierny}
  man: {en: man, sk: kameň}
  king: {en: king, sk: dáma}

rules:
  - id: 1
    name: man
    text:
      en: Each player has twenty men on the dark squares, and white begins. A man moves one square
        diagonally forwards, to an empty square.
      sk: Každý hráč má dvadsať kameňov na tmavých poliach a začína biely. Kameň ide o jedno pole
        šikmo dopredu, na voľné pole.
    law: allow move man by step forward diagonal when target is empty
    examples:
      - from: turn=white c3=white.man j10=black.man
        only: c3-b4 c3-d4

  - id: 2
    name: king
    text:
      en: A man that ends its move on the far row becomes a king. A king moves diagonally in any
        direction, over any number of empty squares.
      sk: Kameň, ktorý skončí ťah na poslednom rade, sa stáva dámou. Dáma ide šikmo ktorýmkoľvek
        smerom, cez ľubovoľný počet voľných polí.
    law: |
      after move man when row of target is 10 do change piece to king
      allow move king by slide diagonal when target is empty
    examples:
      - from: turn=white c9=white.man j8=black.man
        play: c9-d10
        then: d10=white.king
      - from: turn=white c3=white.king j8=black.man
        legal: c3-a1 c3-i9 c3-a5

  - id: 3
    name: capturing
    text:
      en: A man captures by jumping an opponent's piece beside it, forwards or backwards, to the
        empty square beyond. A king may jump one from any distance, and land on any empty square
        beyond. One move may go on to jump more pieces, but none twice; they are lifted when it
        ends.
      sk: Kameň berie tak, že preskočí susedný súperov kameň, dopredu či dozadu, na voľné pole za
        ním. Dáma smie skákať z ľubovoľnej diaľky a dopadnúť na ktorékoľvek voľné pole za ním.
        Jedným ťahom sa dá preskočiť viac kameňov, no žiadny dvakrát; z dosky sa odoberú až na jeho
        konci.
    law: |
      allow move man by jump 2 diagonal repeated over enemy
      allow move king by seek diagonal then slide onward repeated over enemy
      after move do capture enemy in passed
    examples:
      - from: turn=white c3=white.man d4=black.man f4=black.man j10=black.man
        play: c3-g3
        then: g3=white.man d4= f4=
      - from: turn=white a1=white.king g7=black.man
        only: a1-h8 a1-i9 a1-j10
      - from: turn=white e3=white.man d4=black.man d6=black.man f6=black.man f4=black.man
          j10=black.man
        only: e3-e3
      - from: turn=white e3=white.man d4=black.man d6=black.man f6=black.man f4=black.man
          e9=black.man d8=black.man c9=black.man f8=black.man g9=black.man
        play: e3-e3
        then: e3=white.man d4= d6= f6= f4=

  - id: 4
    name: most
    text:
      en: Capturing is a duty, and the player must choose a move that takes the most pieces. A king
        counts as one.
      sk: Brať sa musí, a to ťahom, ktorý vezme najviac kameňov. Dáma sa ráta ako jeden.
    law: prefer move by most count of enemy in passed
    examples:
      - from: turn=white c3=white.man i3=white.man b4=black.man d4=black.man f6=black.man
        only: c3-g7

  - id: 5
    name: winning
    text:
      en: A player who has no piece left, or no move, loses.
      sk: Prehráva ten, kto už nemá kameň alebo nemá ťah.
    law: when stuck do lose
    examples:
      - from: turn=white c3=white.man d4=black.man
        play: c3-e5
        result: {white: 1, black: 2}

  - id: 6
    name: draws
    text:
      en: The game is a draw when a position stands for the third time, or when each player has made
        25 moves in a row with kings alone and without capturing.
      sk: Hra sa končí remízou, keď sa pozícia objaví tretí raz, alebo keď každý hráč urobí 25 ťahov
        za sebou len dámami a bez brania.
    ruling:
      en: The federation's shorter limits for endings with few pieces are left out.
      sk: Kratšie limity federácie pre koncovky s malým počtom kameňov sa nepoužívajú.
    before: capturing
    law: |
      remember positions
      remember quiet as number
      after move do set quiet to quiet + 1
      after move man do set quiet to 0, forget positions
      after capture do set quiet to 0, forget positions
      draw when repetitions >= 3 or quiet >= 50
    examples:
      - from: turn=white c1=white.king h10=black.king
        play: c1-d2 h10-g9 d2-c1 g9-h10 c1-d2 h10-g9 d2-c1 g9-h10
        result: {white: 1, black: 1}
      - from: turn=white c1=white.king i1=white.man h10=black.king quiet=49
        play: c1-d2
        result: {white: 1, black: 1}
      - from: turn=white c1=white.king i1=white.man h10=black.king quiet=49
        play: i1-j2
        to_act: black
      - from: turn=white c1=white.king d2=black.man h10=black.king quiet=49
        play: c1-e3
        to_act: black
