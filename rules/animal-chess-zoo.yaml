format: 1
extends: animal-chess
title: {en: Animal chess with a zoo, sk: Šach so zvieratkami zo zoo}
about:
  en: Animal chess with two more animals to recruit, the elephant and the zebra.
  sk: Šach so zvieratkami, v ktorom možno získať dve ďalšie posily, slona a zebru.
credit:
  en: Our variant of a family's animal chess. The zebra moves like the elephant of Korean chess.
  sk: Náš variant rodinného šachu so zvieratkami. Zebra chodí ako slon v kórejskom šachu.

equipment:
  pieces:
    elephant: {count: 1, letter: E}
    zebra: {count: 1, letter: Z}

words:
  elephant: {en: elephant, sk: slon}
  zebra: {en: zebra, sk: zebra}

add:
  - id: 6a
    name: elephant
    text:
      en: The elephant charges any distance along a rank or a file, as far as the first piece in its
        way.
      sk: Slon sa rozbehne rovno o ľubovoľný počet políčok, najďalej však po prvú figúrku, ktorá mu
        stojí v ceste.
    law: allow move elephant by slide orthogonal
    examples:
      - from: turn=red c4=red.elephant c6=blue.dog f4=red.dog e1=red.man d8=blue.man
        legal: c4-c1 c4-a4 c4-e4 c4-c6
        refused: c4-c7 c4-g4 c4-d5

  - id: 6b
    name: zebra
    text:
      en: The zebra runs one square straight, and then two diagonally onward. It cannot jump, so
        both squares on its way must be empty.
      sk: Zebra beží o jedno políčko rovno a potom o dve šikmo ďalej. Preskakovať nevie, preto musia
        byť obe políčka na jej ceste prázdne.
    law: |
      allow move zebra by step orthogonal then jump 2 outward
      forbid move zebra when any passed holds anything
    examples:
      - text:
          en: The dog blocks two ways and the camel one.
          sk: Pes zatarasil dve cesty a ťava jednu.
        from: turn=red d4=red.zebra d5=red.dog f5=blue.camel e1=red.man d8=blue.man
        legal: d4-g2 d4-f1 d4-b1 d4-a2 d4-a6
        refused: d4-b7 d4-f7 d4-g6
