format: 1
title: {en: The Royal Game of Ur, sk: Kráľovská hra z Uru}
family: {en: Race games, sk: Preteky}
about:
  en: A race for two from ancient Mesopotamia. Seven stones each must run a shared lane, where they
    can be knocked back.
  sk: Preteky pre dvoch zo starovekej Mezopotámie. Každý musí so siedmimi kameňmi prejsť spoločnou
    uličkou, v ktorej ich súper môže vyhodiť.
credit:
  en: The board is about 4,500 years old. The rules follow the reconstruction by Irving Finkel.
  sk: Hracia doska má asi 4 500 rokov. Pravidlá vychádzajú z rekonštrukcie Irvinga Finkela.

equipment:
  colours: [white, black]
  dice: {count: 4, faces: [0, 1]}
  grid: {files: 8, ranks: 3, holes: [e1, f1, e3, f3], chequered: false}
  zones:
    rosette: "[a1, a3, d2, g1, g3]"
    refuge: d2
  route:
    white: [d1 to a1, a2 to h2, h1 to g1]
    black: [d3 to a3, a2 to h2, h3 to g3]
  pieces:
    stone: {count: 7, letter: S}
  marks:
    rosette: {paint: "#e0b040", sign: "*"}

words:
  white: {en: white, sk: biely}
  black: {en: black, sk: čierny}
  stone: {en: stone, sk: kameň}
  rosette: {en: rosette, sk: rozeta}
  refuge: {en: middle rosette, sk: stredná rozeta}

rules:
  - id: 1
    name: throwing
    text:
      en: The players take turns to throw four dice, each of which shows 0 or 1, and play the sum
        with one stone. A throw that cannot be played is lost, and so is a 0.
      sk: Hráči striedavo hádžu štyrmi kockami, z ktorých každá ukáže 0 alebo 1, a súčet zahrajú
        jedným kameňom. Hod, ktorý sa zahrať nedá, prepadá, rovnako ako nula.
    ruling:
      en: White begins. A player who can play must.
      sk: Začína biely. Kto môže hrať, musí.
    law: when stuck do end turn
    examples:
      - from: turn=white b2=white.stone c3=black.stone reserve=white.stone
        play: roll:0
        to_act: black

  - id: 2
    name: entering
    text:
      en: Each player's seven stones begin off the board. One enters as many squares along the route
        as the throw.
      sk: Každý má sedem kameňov, ktoré začínajú mimo dosky. Kameň vstupuje na toľké políčko trasy,
        koľko padlo.
    law: allow place stone on route at throw
    examples:
      - play: roll:2
        only: stone@c1

  - id: 3
    name: moving
    text:
      en: A stone moves exactly the throw along its route, which is four squares on its own side,
        the eight of the middle lane, and two more on its own side. It passes anything, but never
        lands on its own colour.
      sk: Kameň ide presne o hodené číslo po svojej trase. Tú tvoria štyri políčka na vlastnej
        strane, osem v strednej uličke a ešte dve na vlastnej strane. Preskočiť smie čokoľvek, no na
        vlastný kameň nestúpi.
    law: |
      allow move stone by advance throw when throw > 0
      forbid play when target holds own
    examples:
      - from: turn=white b1=white.stone b2=white.stone a2=black.stone reserve=white.stone
        play: roll:3
        only: b2-e2
        refused: b1-b2 stone@b1

  - id: 4
    name: capturing
    text:
      en: A stone that lands on an opponent sends that stone off the board, to begin again.
      sk: Kameň, ktorý stúpi na súperov, ho vyhodí z dosky a ten musí začať odznova.
    law: after move when occupant is enemy do capture occupant to reserve
    examples:
      - from: turn=white a2=white.stone c2=black.stone
        play: roll:2 a2-c2
        then: c2=white.stone reserve=black.stone

  - id: 5
    name: rosettes
    text:
      en: Landing on a rosette earns another throw.
      sk: Kto stúpi na rozetu, hádže ešte raz.
    law: after play when target is in rosette do throw again
    examples:
      - play: roll:4 stone@a1 roll:1
        only: stone@d1 a1-a2

  - id: 6
    name: refuge
    text:
      en: A stone on the middle rosette is safe. No opponent may land there.
      sk: Kameň na strednej rozete je v bezpečí. Súper naň stúpiť nesmie.
    law: forbid move when target is in refuge and target holds enemy
    examples:
      - from: turn=white b2=white.stone c2=white.stone d2=black.stone
        play: roll:2
        only: c2-e2
        refused: b2-d2

  - id: 7
    name: bearing-off
    text:
      en: A stone leaves the board by an exact throw, one more than it needs to reach the last
        square.
      sk: Kameň opúšťa dosku presným hodom, o jedna väčším, než potrebuje na posledné políčko.
    law: allow move stone off when progress of piece + throw is count of route + 1
    examples:
      - from: turn=white h1=white.stone g1=white.stone d3=black.stone
        play: roll:2
        only: h1-off

  - id: 8
    name: winning
    text:
      en: The first to bear off all seven stones wins.
      sk: Vyhráva ten, kto prvý vyvedie z dosky všetkých sedem kameňov.
    law: after move when no own stone do win
    examples:
      - from: turn=white g1=white.stone d3=black.stone
        play: roll:1 g1-off
        result: {white: 1, black: 2}
      - text:
          en: A waiting stone has its race still to run.
          sk: Čakajúci kameň má cestu ešte pred sebou.
        from: turn=white g1=white.stone d3=black.stone reserve=white.stone
        play: roll:1 g1-off
        to_act: black
