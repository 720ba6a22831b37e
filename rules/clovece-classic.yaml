format: 1
placeholders: true
extends: clovece-base
title: {en: "Človeče, nehnevaj sa (the classic game)", sk: "Človeče, nehnevaj sa"}
order: 3
about:
  en: The classic race, known in German as Mensch ärgere dich nicht. Bring four pawns home, and
    knock the others back to the beginning on the way.
  sk: Klasické preteky, známe aj ako Mensch ärgere dich nicht. Doveď štyri figúrky do domčeka a
    cestou vyhadzuj tie súperove.
credit:
  en: After the base rules of the Schmidt Spiele edition, in our own words.
  sk: Podľa základných pravidiel vydavateľstva Schmidt Spiele, vlastnými slovami.

setup:
  pawn: start

words:
  captures: {en: pawns knocked out, sk: vyhodené figúrky}

replace:
  - {id: 2a, name: moving}
  - {id: 2b, name: own-piece}
  - {id: 4a, name: entering}

  - id: 6
    name: lost-throw
    text:
      en: Where §4b and §5 demand nothing, any pawn may move. A player who can move must, and a
        throw that cannot be played is lost.
      sk: Ak §4b a §5 nič neprikazujú, ťahať sa smie ktoroukoľvek figúrkou. Kto môže ťahať, musí;
        hod, ktorý sa nedá zahrať, prepadá.
    examples:
      - from: turn=red t3=red.pawn t14=red.pawn
        play: roll:4
        only: t3-t7 t14-t18
      - from: turn=red t37=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:5
        to_act: blue
      - text:
          en: With no pawn out there is still only one throw.
          sk: Aj bez figúrky na dráhe sa hádže len raz.
        from: turn=red
        play: roll:3
        to_act: blue

  - {id: 8, name: winning}

add:
  - id: 1
    name: set-up
    text:
      en: One pawn of each colour begins on its start cell, and the others wait. Red throws first.
      sk: Jedna figúrka každej farby začína na svojom štartovacom políčku, ostatné čakajú. Prvý
        hádže červený.
    ruling:
      en: The players are {everybody}, in this order.
      sk: Hrajú {everybody}, v tomto poradí.
    examples:
      - then: t0=red.pawn t10=blue.pawn t20=green.pawn t30=yellow.pawn
        to_act: red
      - set: {players: 2}
        play: roll:2 t0-t2
        to_act: green

  - id: 3
    name: knocking-out
    text:
      en: A pawn that lands on an opponent, by entering too, knocks it out. That pawn waits to enter
        again.
      sk: Figúrka, ktorá stúpi na súperovu, ju vyhodí, a to aj pri nasadení. Vyhodená figúrka čaká,
        kým ju hráč znova nasadí.
    before: winning
    law: |
      after play when occupant is enemy do capture occupant to reserve
      measure captures after capture
    examples:
      - from: turn=red t4=red.pawn t7=blue.pawn
        play: roll:3 t4-t7
        then: t7=red.pawn captures=1
        to_act: blue
      - from: turn=red t0=blue.pawn
        play: roll:6 pawn@t0
        then: t0=red.pawn
      - text:
          en: "{if t10 is in blue start}A start cell is no refuge.{end}"
          sk: "{if t10 is in blue start}Štartovacie políčko nechráni.{end}"
        from: turn=red t8=red.pawn t10=blue.pawn
        play: roll:2 t8-t10
        then: t10=red.pawn

  - id: 4b
    name: must-enter
    text:
      en: A waiting pawn that can enter must do so.
      sk: Ak sa čakajúca figúrka dá nasadiť, hráč ju nasadiť musí.
    law: prefer place
    examples:
      - from: turn=red t5=red.pawn
        play: roll:6
        only: pawn@t0

  - id: 5
    name: clear-start
    text:
      en: While a player has a pawn waiting, a pawn on that player's start cell must move if it can.
      sk: Kým hráčovi nejaká figúrka čaká, musí uvoľniť svoje štartovacie políčko, len čo sa to dá.
    law: prefer move when origin is in start and any own waiting
    examples:
      - from: turn=red t0=red.pawn t15=red.pawn
        play: roll:3
        only: t0-t3
      - text:
          en: No pawn waits, so the choice is free.
          sk: Nikto nečaká, takže hráč si môže vybrať.
        from: turn=red t0=red.pawn t15=red.pawn red3=red.pawn red4=red.pawn
        play: roll:3
        only: t0-t3 t15-t18

  - id: 7
    name: sixes
    text:
      en: Every 6 earns another throw, even one that cannot be played. Only the 6 with which a
        player finishes does not.
      sk: Po každej šestke sa hádže znova, aj keď sa nedala zahrať. Výnimkou je len šestka, ktorou
        hráč dohral.
    before: lost-throw
    law: |
      after play when throw is 6 do throw again
      when stuck and throw is 6 do throw again
    examples:
      - from: turn=red
        play: roll:6 pawn@t0
        to_act: red
      - from: turn=red t37=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:6
        to_act: red
      - text: {en: There is no limit to the sixes., sk: Počet šestiek nie je obmedzený.}
        from: turn=red
        play: roll:6 pawn@t0 roll:6 t0-t6 roll:6
        legal: pawn@t0
