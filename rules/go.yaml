format: 1
placeholders: true
title: {en: Go, sk: Go}
family: {en: Strategy games, sk: Strategické hry}
about:
  en: Two players surround territory and stones on a board of crossing lines.
  sk: Dvaja hráči obkľučujú územie a kamene na doske so sieťou čiar.
credit:
  en: Traditional, from China. It is counted by area, as there. The wording and the rulings are
    ours.
  sk: Tradičná hra z Číny. Počíta sa plocha, ako tam. Znenie a výklady sú naše.

options:
  size:
    text: {en: The lines each way., sk: Počet čiar v každom smere.}
    default: 9
    values: [9, 13, 19]
  komi:
    text:
      en: The points that white gets for playing second, apart from the half point.
      sk: Body, ktoré biely dostane za to, že hrá druhý, okrem pol bodu navyše.
    default: 7
    min: 0
    max: 20

equipment:
  colours: [black, white]
  grid: {files: size, ranks: size, chequered: false}
  lines: orthogonal
  zones:
    corner_stars: if size is 9 then file [3, 7] rank [3, 7] else file [4, size - 3] rank [4, size - 3]
    star_point:
      - if size is 19 then file [4, 10, 16] rank [4, 10, 16] else corner_stars
      - file ((size + 1) / 2) rank ((size + 1) / 2)
  marks:
    star_point: {sign: "•"}
  pieces:
    stone: {count: count of cells}
  unlisted: waiting

words:
  white: {en: white, sk: biely}
  black: {en: black, sk: čierny}
  stone: {en: stone, sk: kameň}
  star_point: {en: star point, sk: orientačný bod}

rules:
  - id: 1
    name: placing
    text:
      en: The board has {size} lines each way. Black begins. The players take turns to put a stone
        on an empty point, where it stays.
      sk: Doska má {size} čiar v každom smere. Začína čierny. Hráči striedavo kladú kameň na voľný
        priesečník a ten sa už nehýbe.
    law: allow place stone on empty
    examples:
      - play: stone@e5
        legal: stone@a1
        refused: stone@e5

  - id: 2
    name: capturing
    text:
      en: Stones of one colour that are joined along the lines are a group, and the empty points
        beside it are its liberties. A stone that takes the last liberty of an opponent's group
        captures that group.
      sk: Kamene jednej farby spojené po čiarach tvoria skupinu a voľné priesečníky vedľa nej sú jej
        slobody. Kameň, ktorý obsadí poslednú slobodu súperovej skupiny, ju zajme.
    law: |
      define liberties of spot as empty neighbours of group of spot
      define surrounded as enemy standing where no liberties of it
      after place do capture surrounded to reserve
    examples:
      - from: turn=black a1=white.stone b1=white.stone a2=black.stone b2=black.stone
        play: stone@c1
        then: a1= b1=

  - id: 3
    name: suicide
    text:
      en: A stone may not be put where its own group would have no liberty, once any captured stones
        are gone.
      sk: Kameň sa nesmie položiť tam, kde by jeho skupina po odobratí zajatých kameňov nemala
        žiadnu slobodu.
    law: forbid place when afterwards no liberties of target
    examples:
      - from: turn=white a2=black.stone b1=black.stone
        refused: stone@a1
      - from: turn=white a2=black.stone b1=black.stone a3=white.stone b2=white.stone
        legal: stone@a1

  - id: 4
    name: ko
    text:
      en: A single stone that has just captured a single stone may not be captured alone in the very
        next move, as that would repeat the position.
      sk: Osamelý kameň, ktorý práve zajal jediný kameň, sa nesmie hneď nasledujúcim ťahom zajať
        sám, lebo by sa zopakovala pozícia.
    ruling:
      en: Longer repetitions are allowed.
      sk: Dlhšie opakovania sú dovolené.
    before: capturing
    law: |
      remember ko as cell
      define is_ko as count of surrounded is 1 and every neighbours of target holds enemy
      after place do set ko to if is_ko then cell of one of surrounded else nothing
      after pass do set ko to nothing
      forbid place when target is ko
    examples:
      - from: turn=white a2=black.stone b1=black.stone a3=white.stone b2=white.stone
        play: stone@a1
        refused: stone@a2
      - from: turn=white a2=black.stone b1=black.stone a3=white.stone b2=white.stone
        play: stone@a1 pass
        legal: stone@a2

  - id: 5
    name: passing
    text:
      en: A player may pass. Two passes in a row end the game.
      sk: Hráč smie vynechať ťah. Dve vynechania za sebou hru končia.
    ruling:
      en: Stones that cannot live must be captured before then, or they count.
      sk: Kamene, ktoré nemôžu prežiť, treba dovtedy zajať, inak sa počítajú.
    law: |
      remember passes as number
      allow pass do set passes to passes + 1
      after place do set passes to 0
    examples:
      - play: pass stone@e5 pass
        to_act: white

  - id: 6
    name: scoring
    text:
      en: Each player scores their stones, and the empty points that only their stones border. White
        adds the komi of {komi|point|points} and half a point more, so there is no draw. The higher
        score wins.
      sk: Každý si započíta svoje kamene a voľné priesečníky, ktoré ohraničujú len jeho kamene.
        Biely si pripočíta komi, teda {komi|bod|body|bodov}, a ešte pol bodu, takže remíza
        nenastane. Vyhráva vyšší súčet.
    law: |
      define reach of stones as empty group of (empty neighbours of stones)
      define area as count of own standing + count of ((reach of own) except (reach of enemy))
      after pass when passes is 2 do rank by 2 * area + (if player is white then 2 * komi + 1 else 0)
    examples:
      - play: stone@e5 pass pass
        result: {black: 1, white: 2}
      - play: stone@e5 stone@a1 pass pass
        result: {black: 2, white: 1}
