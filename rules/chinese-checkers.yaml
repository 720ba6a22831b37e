format: 1
placeholders: true
title: {en: Chinese Checkers, sk: Čínska dáma}
family: {en: Strategy games, sk: Strategické hry}
about:
  en: Two, three, four or six players race ten marbles each across a star, by steps and chains of
    hops.
  sk: Dvaja, traja, štyria alebo šiesti hráči presúvajú po desať guľôčok cez hviezdu krokmi a
    reťazami skokov.
credit:
  en: Published in Germany in 1892 as Stern-Halma. The wording and the rulings are ours.
  sk: Hra vyšla v Nemecku v roku 1892 ako Stern-Halma. Znenie a výklady sú naše.

options:
  players:
    text: {en: How many play., sk: Koľko je hráčov.}
    default: 2
    values: [2, 3, 4, 6]

equipment:
  colours: [red, yellow, green, blue, white, black]
  seats:
    - {when: players is 2, players: [red, blue]}
    - {when: players is 3, players: [red, green, white]}
    - {when: players is 4, players: [red, yellow, blue, white]}
    - {players: [red, yellow, green, blue, white, black]}
  facing: {yellow: up right, green: down right, blue: down, white: down left, black: up left}
  grid: {shape: star, side: 4}
  zones:
    camp: row [1, 2, 3, 4]
    goal: row [14, 15, 16, 17]
  pieces:
    marble: {}
  marks:
    camp: {paint: owner}

setup:
  marble: camp

words:
  red: {en: red, sk: červený}
  blue: {en: blue, sk: modrý}
  green: {en: green, sk: zelený}
  yellow: {en: yellow, sk: žltý}
  white: {en: white, sk: biely}
  black: {en: black, sk: čierny}
  marble: {en: marble, sk: guľôčka}
  camp: {en: camp, sk: tábor}
  goal: {en: goal, sk: cieľ}

rules:
  - id: 1
    name: stepping
    text:
      en: Each player's ten marbles begin in one point of the star. In turn, each moves one marble.
        It may step to any empty hole beside it.
      sk: Desať guľôčok každého hráča začína v jednom cípe hviezdy. Hráči postupne ťahajú jednou
        guľôčkou. Tá smie prejsť do ktorejkoľvek susednej voľnej jamky.
    ruling:
      en: Red begins. A marble may enter any point of the star, and leave it again.
      sk: Začína červený. Guľôčka smie vojsť do ktoréhokoľvek cípu hviezdy a zase z neho vyjsť.
    law: allow move marble by step around when target is empty
    examples:
      - from: turn=red i9=red.marble
        only: i9-i10 i9-j9 i9-j8 i9-i8 i9-h9 i9-h10

  - id: 2
    name: hopping
    text:
      en: Or it may hop over a marble beside it, of any colour, into the empty hole straight beyond,
        and go on hopping for as long as the player likes. Nothing is taken.
      sk: Alebo smie preskočiť susednú guľôčku ľubovoľnej farby do voľnej jamky priamo za ňou a
        skákať ďalej, dokiaľ hráč chce. Nič sa neberie.
    law: allow move marble by jump 2 around repeated while target is empty and no passed is empty
    examples:
      - from: turn=red i9=red.marble i10=blue.marble j11=red.marble
        legal: i9-i11 i9-k11
        refused: i9-k9

  - id: 3
    name: winning
    text:
      en: The first to fill the opposite point wins.{if players > 2} The others play on for their
        places.{end}
      sk: Vyhráva ten, kto prvý zaplní protiľahlý cíp.{if players > 2} Ostatní hrajú ďalej o
        poradie.{end}
    ruling:
      en: Other players' marbles that stay in that point count towards filling it, if at least one
        marble there is the player's own. A player who cannot move misses the turn.
      sk: Do zaplnenia sa rátajú aj cudzie guľôčky, ktoré v cípe ostali, ak je tam aspoň jedna
        vlastná. Kto nemá ťah, vynecháva.
    law: |
      after move when no empty goal and any own in goal do finish
      when stuck do end turn
    examples:
      - from: turn=red e17=blue.marble e16=red.marble f16=red.marble e15=red.marble f15=red.marble
          g15=red.marble e14=red.marble f14=red.marble g14=red.marble h13=red.marble
        play: h13-h14
        result: {red: 1, blue: 2}
      - from: turn=red m1=red.marble m2=blue.marble l2=blue.marble m3=blue.marble k3=blue.marble
        to_act: blue
