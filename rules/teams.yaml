format: 1
overlay: teams
title: {en: Teams, sk: Dvojice}
about:
  en: Opposite colours play as partners.
  sk: Protiľahlé farby hrajú spolu.
fits: [clovece-classic, clovece]
overturns: [winning]
amends: [winning, entering on clovece]
conflicts:
  six-players:
    en: the two teams are made of the four colours of the usual board
    sk: obe dvojice tvoria štyri farby bežného plánu
requires:
  - that: players is 4
    because:
      en: two teams of two take four players
      sk: na dve dvojice treba štyroch hráčov

equipment:
  teams: [[red, green], [blue, yellow]]

add:
  - name: teams
    text:
      en: Opposite colours are partners. They win together, once all their pawns are in home.
      sk: Protiľahlé farby sú spoluhráči. Vyhrávajú spolu, keď majú všetky svoje figúrky v
        domčekoch.
    ruling:
      en: Each of the four has a turn, and moves only their own pawns. Nobody lands on a partner. A
        player whose pawns are all in home sits out. The first team home ends the game, so nobody
        plays on for places.
      sk: Každý zo štyroch má svoj ťah a ťahá len vlastnými figúrkami. Na spoluhráča sa stúpiť
        nesmie. Kto má všetky figúrky v domčeku, už nehádže. Hra sa končí, keď dohrá prvá dvojica,
        takže o poradie sa ďalej nehrá.
    law: |
      forbid play when target holds partner
      after play when target is in home and every own pawn is in home do end turn
      before turn when every own pawn is in home do end turn
    examples:
      - from: turn=red t4=red.pawn t15=red.pawn t7=green.pawn
        play: roll:3
        only: t15-t18
      - text: {en: "Red is home, but has not won yet.", sk: "Červený je doma, no ešte nevyhral."}
        from: turn=red t34=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:6 t34-red1
        then: places=
        to_act: blue
      - text: {en: Red sits out., sk: Červený už nehádže.}
        from: turn=yellow t31=yellow.pawn red1=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:2 t31-t33
        to_act: blue
      - from: turn=green red1=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
          t19=green.pawn green2=green.pawn green3=green.pawn green4=green.pawn
        play: roll:1 t19-green1
        result: {red: 1, green: 1, blue: 2, yellow: 2}
