format: 1
title: {en: Snakes and Ladders, sk: Hady a rebríky}
family: {en: Race games, sk: Preteky}
about:
  en: A race of pure luck over a hundred squares, up the ladders and down the snakes.
  sk: Preteky cez sto políčok, v ktorých rozhoduje len šťastie. Po rebríkoch sa stúpa a po hadoch
    šmýka.
credit:
  en: Traditional, from India. The wording and the rulings are ours.
  sk: Tradičná hra z Indie. Znenie a výklady sú naše.

options:
  players:
    text: {en: How many play., sk: Koľko je hráčov.}
    default: 2
    min: 2
    max: 4

equipment:
  colours: [red, blue, green, yellow]
  seats:
    - {when: players is 2, players: [red, blue]}
    - {when: players is 3, players: [red, blue, green]}
    - {players: [red, blue, green, yellow]}
  dice: {faces: 1 to 6}
  tracks:
    path: {cells: 100, prefix: s}
  route: path
  links:
    ladder: [s1 to s38, s4 to s14, s9 to s31, s21 to s42, s28 to s84, s36 to s44, s51 to s67,
      s71 to s91, s80 to s100]
    snake: [s16 to s6, s47 to s26, s49 to s11, s56 to s53, s62 to s19, s64 to s60, s87 to s24,
      s93 to s73, s95 to s75, s98 to s78]
  pieces:
    counter: {count: 1, outline: M50 7a15 15 0 0 1 0 30 15 15 0 0 1 0-30ZM42 35Q50 39 58 35C60 52 70 68 75 86Q50 99 25 86C30 68 40 52 42 35Z}
  unlisted: waiting
  layout: {shape: winding, width: 10}
  marks:
    ladder: {line: ladder}
    snake: {line: snake}

words:
  red: {en: red, sk: červený}
  blue: {en: blue, sk: modrý}
  green: {en: green, sk: zelený}
  yellow: {en: yellow, sk: žltý}
  counter: {en: counter, sk: figúrka}
  path: {en: path, sk: cesta}
  ladder: {en: ladder, sk: rebrík}
  snake: {en: snake, sk: had}

rules:
  - id: 1
    name: moving
    text:
      en: The counters begin beside the board. In turn, each player throws the die and moves that
        many squares.
      sk: Figúrky začínajú vedľa plánu. Hráči postupne hádžu kockou a posúvajú sa o toľko políčok,
        koľko padlo.
    ruling:
      en: Red begins. A 6 earns no further throw.
      sk: Začína červený. Po šestke sa znova nehádže.
    law: |
      allow place counter on route at throw
      allow move counter by advance throw
    examples:
      - play: roll:3
        only: counter@s3
      - from: turn=red s8=red.counter
        play: roll:5
        only: s8-s13

  - id: 2
    name: sharing
    text:
      en: Any number of counters may share a square.
      sk: Na jednom políčku smie stáť ľubovoľný počet figúrok.
    law: before turn do raise own
    examples:
      - from: turn=red s8=red.counter/blue.counter
        play: roll:2 s8-s10
        then: s8=blue.counter s10=red.counter

  - id: 3
    name: ladders
    text:
      en: A counter that lands on the foot of a ladder climbs to its top.
      sk: Figúrka, ktorá zastane pod rebríkom, vylezie na jeho vrch.
    law: after arrival do send piece by step ladder
    examples:
      - play: roll:4 counter@s4
        then: s14=red.counter

  - id: 4
    name: snakes
    text:
      en: A counter that lands on the head of a snake slides down to its tail.
      sk: Figúrka, ktorá zastane na hlave hada, sa zošmykne k jeho chvostu.
    law: after arrival do send piece by step snake
    examples:
      - from: turn=red s14=red.counter
        play: roll:2 s14-s16
        then: s6=red.counter

  - id: 5
    name: winning
    text:
      en: The first to reach 100 wins. That takes an exact throw, and a higher one is lost.
      sk: Vyhráva ten, kto prvý príde na políčko 100. Treba hodiť presne a vyšší hod prepadá.
    law: |
      after arrival when target is s100 do win
      when stuck do end turn
    examples:
      - from: turn=red s97=red.counter
        play: roll:3 s97-s100
        result: {red: 1, blue: 2}
      - from: turn=red s78=red.counter
        play: roll:2 s78-s80
        result: {red: 1, blue: 2}
      - from: turn=red s97=red.counter
        play: roll:4
        to_act: blue
