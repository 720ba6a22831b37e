format: 1
title: {en: Nine Men's Morris, sk: Mlyn}
family: {en: Strategy games, sk: Strategické hry}
about:
  en: Two players place and slide nine men each along the lines, and three in a line take a man.
  sk: Dvaja hráči kladú a posúvajú po čiarach po deväť kameňov. Tri v jednej čiare berú súperovi
    kameň.
credit:
  en: Traditional. The wording and the rulings are ours.
  sk: Tradičná hra. Znenie a výklady sú naše.

equipment:
  colours: [white, black]
  grid: {files: 7, ranks: 7, chequered: false}
  lines: [a1 d1 g1, b2 d2 f2, c3 d3 e3, a4 b4 c4, e4 f4 g4, c5 d5 e5, b6 d6 f6, a7 d7 g7,
    a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7]
  pieces:
    man: {count: 9}

words:
  white: {en: white, sk: biely}
  black: {en: black, sk: čierny}
  man: {en: man, sk: kameň}
  mills: {en: men taken, sk: vzaté kamene}

rules:
  - id: 1
    name: placing
    text:
      en: White begins. The players take turns to put one of their nine men on an empty point.
      sk: Začína biely. Hráči striedavo kladú svojich deväť kameňov na voľné body.
    law: allow place man on empty
    examples:
      - play: man@d2
        legal: man@d1 man@g7
        refused: man@d2

  - id: 2
    name: moving
    text:
      en: Once all of their men are placed, a player moves one along a line to the next point, which
        must be empty.
      sk: Keď hráč položil všetky kamene, posúva jeden z nich po čiare na susedný voľný bod.
    law: allow move man by step around when target is empty and no own waiting
    examples:
      - from: turn=white a1=white.man a4=white.man g7=white.man d7=white.man b4=black.man
          g4=black.man d6=black.man
        only: a1-d1 a4-a7 d7-a7
      - play: man@a1 man@g7
        refused: a1-d1

  - id: 3
    name: flying
    text:
      en: A player who is down to three men may move to any empty point.
      sk: Komu ostanú len tri kamene, smie skočiť na ktorýkoľvek voľný bod.
    law: allow move man to empty when no own waiting and count of own is 3
    examples:
      - from: turn=white a1=white.man a4=white.man g7=white.man b4=black.man g4=black.man
          d6=black.man
        legal: a1-e5

  - id: 4
    name: mills
    text:
      en: Three men of one colour in a line are a mill. Whoever closes a mill takes one of the
        opponent's men, but one from a mill only if all stand in mills.
      sk: Tri kamene jednej farby v jednej čiare sú mlyn. Kto zavrie mlyn, vezme súperovi jeden
        kameň; z mlyna však len vtedy, keď všetky stoja v mlynoch.
    ruling:
      en: Two mills that are closed at once take one man.
      sk: Dva mlyny zavreté naraz berú jeden kameň.
    law: |
      define in_mill as standing where line of it is 3
      after play when piece is in_mill
        do ask player to remove enemy when piece is not in_mill or every enemy standing is in_mill
      measure mills after remove
    examples:
      - from: turn=white a1=white.man d1=white.man a7=black.man d7=black.man g7=black.man
          b4=black.man reserve=white.man
        play: man@g1
        only: remove:b4
      - from: turn=white a1=white.man d1=white.man a7=black.man d7=black.man g7=black.man
          reserve=white.man
        play: man@g1
        only: remove:a7 remove:d7 remove:g7

  - id: 5
    name: winning
    text:
      en: A player loses who is down to two men, or cannot move.
      sk: Prehráva ten, komu ostanú dva kamene alebo kto nemá ťah.
    law: |
      after remove when count of enemy < 3 do win
      when stuck do lose
    examples:
      - from: turn=white a1=white.man d1=white.man g4=white.man a7=black.man d7=black.man
          b4=black.man
        play: g4-g1 remove:b4
        result: {white: 1, black: 2}
      - from: turn=black a1=black.man g1=black.man a7=black.man g7=black.man a4=white.man
          g4=white.man d1=white.man d7=white.man
        result: {white: 1, black: 2}

  - id: 6
    name: draw
    text:
      en: The game is a draw once each player has made fifty moves in a row without taking a man.
      sk: Hra sa končí remízou, keď každý hráč urobí päťdesiat ťahov za sebou a nevezme pritom
        kameň.
    ruling:
      en: The old rules name no end for a game that goes round in circles.
      sk: Staré pravidlá nehovoria, ako sa končí hra, ktorá sa točí v kruhu.
    before: mills
    law: |
      remember quiet as number
      after move do set quiet to quiet + 1
      after remove do set quiet to 0
      draw when quiet >= 100
    examples:
      - from: turn=white a1=white.man d1=white.man g4=white.man a7=black.man d7=black.man
          b4=black.man quiet=99
        play: g4-g7
        result: {white: 1, black: 1}
      - from: turn=white a1=white.man d1=white.man g4=white.man a7=black.man d7=black.man
          b4=black.man c5=black.man quiet=99
        play: g4-g1 remove:b4
        to_act: black
