format: 1
placeholders: true
base: true
title: {en: The Človeče board, sk: Hrací plán Človeče}
family: {en: Race games, sk: Preteky}
about:
  en: The board, the die and the paragraphs that the two Človeče games share.
  sk: Hrací plán, kocka a pravidlá, ktoré majú obe hry Človeče spoločné.

options:
  players:
    default: 4
    min: 2
    max: 4
    text: {en: How many play., sk: Koľkí hrajú.}
  play_on:
    default: true
    text:
      en: After the first has finished, the others play on for places.
      sk: Keď prvý dohrá, ostatní hrajú ďalej o poradie.

equipment:
  colours: [red, blue, green, yellow]
  seats:
    - {when: players is 2, players: [red, green]}
    - {when: players is 3, players: [red, blue, green]}
    - {players: [red, blue, green, yellow]}
  dice: {faces: 1 to 6}
  tracks:
    ring: {cells: 40, prefix: t, numbered_from: 0, loop: true}
    home: {cells: 4, each_colour: true}
  zones:
    start: ring at 1 + (number of colour - 1) * (count of ring) / 4
  route: [ring from start, home]
  pieces:
    pawn: {count: count of home, outline: M50 7a15 15 0 0 1 0 30 15 15 0 0 1 0-30ZM42 35Q50 39 58 35C60 52 70 68 75 86Q50 99 25 86C30 68 40 52 42 35Z}
  unlisted: waiting
  marks:
    start: {paint: owner}
    home: {paint: owner}

words:
  red: {en: red, sk: červený}
  blue: {en: blue, sk: modrý}
  green: {en: green, sk: zelený}
  yellow: {en: yellow, sk: žltý}
  pawn: {en: pawn, sk: figúrka}
  ring: {en: ring, sk: dráha}
  home: {en: home, sk: domček}
  start: {en: start cell, sk: štartovacie políčko}

rules:
  - name: entering
    text:
      en: A 6 brings a waiting pawn onto its start cell.
      sk: Za šestku sa nasadzuje čakajúca figúrka na jej štartovacie políčko.
    law: |
      define entry_throw as throw is 6
      allow place pawn on start when entry_throw
    examples:
      - from: turn=red t5=red.pawn
        play: roll:6 pawn@t0
        then: t0=red.pawn t5=red.pawn
      - text: {en: No other throw enters a pawn., sk: Iným hodom sa nenasadzuje.}
        from: turn=red t5=red.pawn
        play: roll:1
        only: t5-t6

  - name: moving
    text:
      en: A pawn moves exactly the throw along its route, which leads from its start cell once round
        the ring and into its home. It may pass any pawn, in home too.
      sk: Figúrka ide presne o toľko políčok, koľko padlo. Jej cesta vedie zo štartovacieho políčka
        raz dookola po dráhe a potom do domčeka. Preskočiť smie ktorúkoľvek figúrku, aj v domčeku.
    law: allow move pawn by advance throw
    examples:
      - from: turn=red t8=red.pawn t9=blue.pawn t10=green.pawn
        play: roll:3
        only: t8-t11
      - text:
          en: Blue turns into its home just before its start.
          sk: Modrý odbočí do domčeka tesne pred štartom.
        from: turn=blue t8=blue.pawn
        play: roll:3
        only: t8-blue2
      - text:
          en: A throw too high for home cannot be used.
          sk: Hod privysoký na domček sa nedá použiť.
        from: turn=red t3=red.pawn t39=red.pawn
        play: roll:5
        only: t3-t8
      - from: turn=red t39=red.pawn red1=red.pawn
        play: roll:2
        only: t39-red2 red1-red3

  - name: own-piece
    text:
      en: A pawn never lands on a pawn of its own colour.
      sk: Figúrka nikdy nesmie stúpiť na figúrku vlastnej farby.
    law: forbid play when target holds own
    examples:
      - from: turn=red t3=red.pawn t5=red.pawn
        play: roll:2
        refused: t3-t5
      - from: turn=red t0=red.pawn
        play: roll:6
        refused: pawn@t0

  - name: lost-throw
    text:
      en: A throw that cannot be played is lost.
      sk: Hod, ktorý sa nedá zahrať, prepadá.
    law: when stuck do end turn
    examples:
      - from: turn=red t37=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:5
        to_act: blue

  - name: winning
    text:
      en: The first player with all pawns in home wins.{if players > 2 and play_on} The others play
        on for places.{else if players > 2} The game then ends, and the others share second
        place.{end}
      sk: Vyhráva hráč, ktorý má prvý všetky figúrky v domčeku.{if players > 2 and play_on} Ostatní
        hrajú ďalej o poradie.{else if players > 2} Tým sa hra končí a ostatní sa delia o druhé
        miesto.{end}
    law: |
      define team_is_home as every [own, partner] pawn is in home
      after arrival when target is in home and team_is_home and play_on do finish
      after arrival when target is in home and team_is_home and not play_on do win
    examples:
      - text: {en: A finishing 6 earns no throw., sk: Po víťaznej šestke sa už nehádže.}
        from: turn=red t34=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:6 t34-red1
        then: places=red:1
        to_act: blue
      - set: {play_on: false}
        from: turn=red t39=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:1 t39-red1
        result: {red: 1, blue: 2, green: 2, yellow: 2}
