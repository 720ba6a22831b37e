format: 1
extends: animal-chess
title: {en: Animal chess with a zoo, sk: Šach so zvieratkami zo zoo}
family: {en: Chess and its relatives, sk: Šach a jeho príbuzní}
about:
  en: Animal chess with two more animals to recruit, the elephant and the zebra.
  sk: Šach so zvieratkami, v ktorom možno získať dve ďalšie posily, slona a zebru.
credit:
  en: Our variant of a family's animal chess. The zebra moves like the elephant of Korean chess.
  sk: Náš variant rodinného šachu so zvieratkami. Zebra chodí ako slon v kórejskom šachu.

equipment:
  pieces:
    elephant: {count: 1, letter: E, outline: M6 72Q12 66 9 44Q7 20 30 20Q40 20 45 25Q88 16 90 50L96 66 88 60V90H73V71Q62 74 52 71V90H37L35 60 26 55 20 54Q23 80 9 81ZM35 28Q54 26 52 44Q50 60 36 50M22 36h.1}
    zebra: {count: 1, letter: Z, outline: M6 38 19 17 19 5 27 11 32 7Q50 16 54 38H74Q86 38 87 50L95 72 90 74 84 57 82 64 86 75 84 92H75L77 77 69 64Q58 68 47 65L45 92H36L37 64Q30 56 30 39L24 37 14 45ZM21 26h.1M38 12 30 28M46 21 34 37M51 31 36 49M54 39 46 57M62 39 58 58M70 39 68 56M79 40 76 56M37 73h8M37 82h8M76 72h8M77 82h7}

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
