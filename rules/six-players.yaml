format: 1
placeholders: true
overlay: six-players
title: {en: Six players, sk: Šesť hráčov}
about:
  en: A larger board, for up to six.
  sk: Väčší plán až pre šiestich.
fits: [clovece-classic, clovece]
overturns: all
amends: []

options:
  players: {default: 6, max: 6}
  side:
    default: 8
    min: 7
    max: 16
    text: {en: Cells from one start to the next., sk: Počet políčok od jedného štartu po ďalší.}
  two_sets:
    default: false
    text:
      en: If two play, each takes two sets.
      sk: Ak hrajú dvaja, má každý dve sady.

equipment:
  colours: [red, blue, green, yellow, black, white]
  seats:
    - {when: players is 2 and two_sets, players: [[red, yellow], [blue, black]]}
    - {when: players is 2, players: [red, yellow]}
    - {when: players is 3, players: [red, green, black]}
    - {when: players is 4, players: [red, blue, yellow, black]}
    - {when: players is 5, players: [red, blue, green, yellow, black]}
    - {players: [red, blue, green, yellow, black, white]}
  tracks:
    ring: {cells: 6 * side}
  zones:
    start: ring at 1 + (number of colour - 1) * side

words:
  black: {en: black, sk: čierny}
  white: {en: white, sk: biely}

add:
  - name: six-players
    text:
      en: The board has six colours and a ring of {count of ring} cells, with the starts {side}
        cells apart. The players are {everybody}.
      sk: Plán má šesť farieb, jeho dráha má {count of ring} políčok a štarty sú od seba {side}
        políčok. Hrajú {everybody}.
    ruling:
      en: >-
        {if players is 2 and two_sets}Red also has yellow, and blue also has black.{else}Everyone
        has one set.{end}
      sk: >-
        {if players is 2 and two_sets}Červený má aj žlté figúrky a modrý aj čierne.{else}Každý má
        jednu sadu.{end}
    examples:
      - from: turn=white
        play: roll:6
        only: pawn@t40
      - from: turn=red t46=red.pawn
        play: roll:3
        only: t46-red2
      - set: {players: 2}
        from: turn=red t3=red.pawn
        play: roll:2 t3-t5
        to_act: yellow
      - set: {players: 2, two_sets: true}
        from: turn=blue
        play: roll:6
        only: pawn@t8 pawn@t32
      - set: {side: 10}
        from: turn=white
        play: roll:6
        only: pawn@t50
