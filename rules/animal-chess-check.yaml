format: 1
placeholders: true
extends: animal-chess
title: {en: Animal chess with check, sk: Šach so zvieratkami a s matom}
family: {en: Chess and its relatives, sk: Šach a jeho príbuzní}
about:
  en: Animal chess in which the man is guarded like a king in chess. Mate wins, and stalemate draws.
  sk: Šach so zvieratkami, v ktorom je panáčik chránený ako kráľ v šachu. Mat je výhra, pat remíza.
credit:
  en: Our variant of a family's animal chess.
  sk: Náš variant rodinného šachu so zvieratkami.

overturns: other-corner
amends: []

replace:
  - name: winning
    ruling:
      en: >-
        {if occupied_start is capture}Only a piece that returns from a corner can ever capture
        him.{else}Since he may never be left in check, that does not come about.{end}
      sk: >-
        {if occupied_start is capture}Vyradiť ho môže už len figúrka, ktorá sa vracia z
        rohu.{else}Keďže nikdy nesmie zostať v šachu, k tomu nedôjde.{end}
    examples:
      - from: turn=red a2=red.camel e5=red.man e1=blue.man
        play: a2-a1
        result: {red: 1, blue: 2}
  - name: lone-man
    before: return
  - name: return
    ruling:
      en: A corner acts only when a piece arrives. The piece returns before an animal is recruited
        or taken, so that check is judged where it ends up.
      sk: Roh účinkuje len pri príchode figúrky. Tá sa vráti ešte pred nasadením či odobratím
        zvieratka, aby sa šach posudzoval tam, kde naozaj skončí.
    before: own-corner

add:
  - name: check
    text:
      en: A man is in check when an opponent's move could capture him. No move may leave your own
        man in check.
      sk: Panáčik je v šachu, keď by ho protihráč mohol ťahom vyradiť. Po vlastnom ťahu nesmie
        zostať v šachu.
    ruling:
      en: The threat of a return from a corner is no check.
      sk: Hrozba návratu z rohu nie je šach.
    law: |
      define in_check as any enemy can move to own man
      forbid play when afterwards in_check
    examples:
      - from: turn=red d4=red.man b3=red.dog d5=blue.camel d6=blue.man
        only: d4-c3 d4-d3 d4-e3 d4-c4 d4-e4
      - text: {en: The man would return into check., sk: Panáčik by sa vrátil do šachu.}
        from: turn=red b2=red.man e2=blue.camel d8=blue.man reserve=red.horse
        refused: b2-a1
      - text: {en: The camel's return is no check., sk: Návrat ťavy nie je šach.}
        from: turn=blue a2=red.camel e5=red.man e2=blue.man
        legal: e2-e1

  - name: mate
    text:
      en: A player with no move loses if in check, which is mate. Otherwise it is stalemate, and a
        draw.
      sk: Kto nemá ťah a je v šachu, dostal mat a prehráva. Ak v šachu nie je, nastal pat a hra sa
        končí remízou.
    law: |
      when stuck and in_check do lose
      when stuck do draw
    examples:
      - from: turn=blue a1=red.man b3=blue.man c1=blue.camel e3=blue.horse
        play: e3-c2
        result: {blue: 1, red: 2}
      - from: turn=blue a1=red.man b3=blue.man d1=blue.camel
        play: d1-c1
        result: {red: 1, blue: 1}
