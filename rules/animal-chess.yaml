format: 1
placeholders: true
title: {en: Animal chess, sk: Šach so zvieratkami}
family: {en: The family's games, sk: Rodinné hry}
order: 2
about:
  en: A small chess for two. Each player begins with a man and a dog, wins more animals in the
    corners of the board, and hunts the other man.
  sk: Malý šach pre dvoch. Každý začína s panáčikom a psom, v rohoch šachovnice získava ďalšie
    zvieratká a snaží sa vyradiť protihráčovho panáčika.
credit:
  en: Invented by a family, who built it from Lego. The numbering, the rulings and the options are
    ours.
  sk: Hru vymyslela a z lega postavila jedna rodina. Číslovanie, výklady a voľby sú naše.

options:
  size:
    default: 8
    values: [6, 8, 10]
    text: {en: Squares along a side of the board., sk: Počet políčok na strane šachovnice.}
  first:
    default: red
    values: [red, blue]
    text: {en: Who begins., sk: Kto začína.}
  dark_corners:
    default: red
    values: [red, blue]
    text: {en: Who owns the dark corners., sk: Komu patria tmavé rohy.}
  captured_return:
    default: false
    text:
      en: An animal that is captured or taken goes back to its owner's reserve.
      sk: Vyradené alebo odobraté zvieratko sa vracia majiteľovi do zásoby.
  recruit_optional:
    default: false
    text:
      en: A player may decline a recruit by passing.
      sk: Hráč môže posilu odmietnuť.
  occupied_start:
    default: capture
    values: [capture, stay]
    text:
      en: What a piece does if it returns from a corner and finds an opponent on the man's start.
      sk: Čo urobí figúrka, ktorá pri návrate z rohu nájde na štarte panáčika protihráča.
  quiet_limit:
    default: 0
    min: 0
    max: 10000
    text:
      en: How many quiet turns in a row draw the game; 0 is never.
      sk: Po koľkých tichých ťahoch za sebou nastáva remíza; 0 znamená nikdy.

equipment:
  colours: [red, blue]
  first: first
  grid: {files: size, ranks: size}
  zones:
    dark: cells where (file of it + rank of it) mod 2 is 0
    corners: file [1, size] rank [1, size]
    corner: if colour is dark_corners then corners in dark else corners except dark
    middle: row 1 file [size / 2, size / 2 + 1]
    man_start: middle in dark
    dog_start: middle except dark
  pieces:
    man: {letter: M, outline: M50 5a13 13 0 1 0 .1 0ZM38 32H62Q68 32 70 38L79 60 70 64 63 49V92H52V69H48V92H37V49L30 64 21 60 30 38Q32 32 38 32ZM45 16h.1M55 16h.1M46 23q4 3 8 0M37 60H63}
    dog: {letter: D, outline: M7 33 21 29Q25 17 36 18Q47 20 49 35L53 47H74Q84 43 85 26Q95 32 90 45L84 55 89 75 87 91H72L77 84 76 76 68 69H51L49 91H33L39 84 37 65Q31 57 31 47L16 46Q7 44 7 33ZM45 27Q49 40 41 42Q33 41 37 23M28 31h.1M10 35h.1}
    horse: {count: 1, letter: H, outline: M6 36 19 15 20 5 28 12Q45 14 52 38H74Q84 36 89 42Q98 54 94 76Q86 68 85 52L82 64 86 75 84 92H75L77 77 69 64Q58 68 47 65L45 92H36L37 64Q30 56 30 37L24 35 14 43ZM29 19Q41 25 44 41M21 24h.1}
    camel: {count: 1, letter: C, outline: M4 26Q5 18 15 17L23 11 25 19 28 40Q30 47 36 44Q40 22 48 22Q55 23 58 39Q62 22 69 22Q78 23 82 43Q91 48 92 68L86 57 83 65 85 92H73L76 87 73 66Q60 70 49 66L47 92H35L38 87 37 65Q20 62 17 44L16 31 6 32ZM17 23h.1}
    dragon: {count: 1, letter: G, outline: M3 29 17 21 21 7 27 18 36 11 34 23Q40 33 40 47L46 48Q45 24 57 7Q76 9 92 24Q81 25 81 36Q71 35 70 46Q63 46 62 54Q71 59 74 69Q85 72 86 61L80 60 90 46 98 62 93 62Q92 83 70 81L69 92H52L57 86 55 81H44L42 92H25L31 85Q21 72 24 56Q27 45 23 40L9 44 6 39 16 34ZM58 13 56 48M60 13 69 39M23 27h.1}
  marks:
    corner: {paint: owner}
setup:
  man: man_start
  dog: dog_start

words:
  red: {en: red, sk: červený}
  blue: {en: blue, sk: modrý}
  man: {en: man, sk: panáčik}
  dog: {en: dog, sk: pes}
  horse: {en: horse, sk: kôň}
  camel: {en: camel, sk: ťava}
  dragon: {en: dragon, sk: drak}
  corner: {en: corner, sk: roh}
  man_start: {en: man's start, sk: štart panáčika}
  dog_start: {en: dog's start, sk: štart psa}
  capture: {en: captures, sk: vyradí ho}
  stay: {en: stays on the corner, sk: zostane v rohu}
  recruits: {en: animals recruited, sk: získané zvieratká}
  forfeits: {en: animals forfeited, sk: odobraté zvieratká}

rules:
  - id: 1
    name: board
    text:
      en: The game is played on a chessboard. Two opposite corners are red, and the other two are
        blue.
      sk: Hrá sa na šachovnici. Dva protiľahlé rohy sú červené, zvyšné dva modré.
    ruling:
      en: The board is {count of rank 1} by {count of file 1}, and a1 is dark. Red sits at rank 1.
        The dark corners, {corners in dark}, are {dark_corners}'s.
      sk: Šachovnica má {count of rank 1} × {count of file 1} políčok a políčko a1 je tmavé. Červený
        sedí pri prvom rade. Tmavé rohy {corners in dark} má {dark_corners}.
    examples:
      - text: {en: The far dark corner is red too., sk: Aj vzdialený tmavý roh je červený.}
        from: turn=red g7=red.man a5=blue.man reserve=red.horse
        play: g7-h8
        only: horse@d1
      - text: {en: The corners can change hands., sk: Rohy si hráči môžu vymeniť.}
        set: {dark_corners: blue}
        from: turn=red g2=red.man a5=blue.man reserve=red.horse
        play: g2-h1
        only: horse@d1

  - id: 2
    name: man
    text:
      en: The man steps one square in any direction, straight or diagonally.
      sk: Panáčik chodí o jedno políčko ktorýmkoľvek smerom, rovno aj šikmo.
    law: allow move man by step [orthogonal, diagonal]
    examples:
      - from: turn=red d4=red.man d8=blue.man
        only: d4-c3 d4-d3 d4-e3 d4-c4 d4-e4 d4-c5 d4-d5 d4-e5

  - id: 3
    name: dog
    text:
      en: The dog steps one square diagonally.
      sk: Pes chodí o jedno políčko šikmo.
    law: allow move dog by step diagonal
    examples:
      - from: turn=red e4=red.dog e1=red.man d8=blue.man
        legal: e4-d3 e4-f3 e4-d5 e4-f5
        refused: e4-e5 e4-g6

  - id: 4
    name: horse
    text:
      en: The horse leaps like a knight in chess, two squares one way and one across, over anything.
      sk: Kôň skáče ako jazdec v šachu, o dve políčka rovno a o jedno nabok, ponad čokoľvek.
    law: allow move horse by leap 1 2
    examples:
      - from: turn=red d4=red.horse d5=red.dog e4=blue.dog e1=red.man d8=blue.man
        legal: d4-c6 d4-e6 d4-f5 d4-f3 d4-e2 d4-c2 d4-b3 d4-b5
        refused: d4-d6 d4-f6

  - id: 5
    name: camel
    text:
      en: The camel steps one square along a rank or a file.
      sk: Ťava chodí o jedno políčko rovno, teda dopredu, dozadu alebo nabok.
    law: allow move camel by step orthogonal
    examples:
      - from: turn=red d4=red.camel e1=red.man d8=blue.man
        legal: d4-d5 d4-d3 d4-c4 d4-e4
        refused: d4-e5 d4-d6

  - id: 6
    name: dragon
    text:
      en: The dragon, also called the frog, jumps exactly two squares along a rank or a file. The
        square between must be empty or hold an opponent's piece.
      sk: Drak, prezývaný žaba, skáče presne o dve políčka rovno. Preskočiť smie len prázdne políčko
        alebo protihráčovu figúrku.
    ruling:
      en: The piece jumped over is unharmed.
      sk: Preskočenej figúrke sa nič nestane.
    law: |
      allow move dragon by jump 2 orthogonal
      forbid move dragon when any passed holds own
    examples:
      - from: turn=red d4=red.dragon c4=red.dog d5=blue.dog e1=red.man d8=blue.man
        legal: d4-d6 d4-f4 d4-d2
        refused: d4-b4 d4-e4
      - from: turn=red d4=red.dragon d5=blue.dog e1=red.man d8=blue.man
        play: d4-d6
        then: d5=blue.dog d6=red.dragon

  - id: 7
    name: set-up
    text:
      en: Man and dog begin in the middle of their first rank, the man on the dark square and the
        dog on the light one, so that each man faces the other dog. The other animals wait beside
        the board.
      sk: Panáčik a pes začínajú v strede svojho prvého radu, panáčik na tmavom políčku a pes na
        svetlom, takže každý panáčik stojí oproti cudziemu psovi. Ostatné zvieratká čakajú vedľa
        šachovnice.
    ruling:
      en: These squares are the man's start and the dog's start. Red's are {red man_start} and {red
        dog_start}, and blue's {blue man_start} and {blue dog_start}.
      sk: Týmto políčkam hovoríme štart panáčika a štart psa. Červený ich má na {red man_start} a
        {red dog_start}, modrý na {blue man_start} a {blue dog_start}.
    law: define animal as anything except man
    examples:
      - then: e1=red.man d1=red.dog d8=blue.man e8=blue.dog
        refused: horse@c1
      - set: {size: 6}
        then: c1=red.man d1=red.dog d6=blue.man c6=blue.dog

  - id: 8
    name: turns
    text:
      en: The players take turns. In a turn you move any one of your pieces.
      sk: Hráči sa striedajú. Kto je na ťahu, pohne jednou zo svojich figúrok.
    ruling:
      en: >-
        {first} begins. Nobody may skip a turn.
      sk: Začína {first}. Ťah nemožno vynechať.
    examples:
      - to_act: red
        refused: pass d8-d7
      - set: {first: blue}
        play: d8-d7
        to_act: red

  - id: 9
    name: capturing
    text:
      en: As in chess, a piece captures an opponent's piece by landing on it. It never lands on its
        own side.
      sk: Figúrka vyradí protihráčovu figúrku ako v šachu tým, že stúpi na jej políčko. Na vlastnú
        figúrku stúpiť nesmie.
    ruling:
      en: Nobody has to capture. {if captured_return}A captured animal goes back to its owner's
        reserve, and can be recruited again.{else}A captured piece is out for good.{end}
      sk: Vyraďovať nie je povinné. {if captured_return}Vyradené zvieratko sa vracia majiteľovi do
        zásoby a dá sa znova nasadiť.{else}Vyradená figúrka sa už do hry nevráti.{end}
    law: |
      forbid move when target holds own
      after move when occupant is enemy do capture occupant
      after capture when captured_return and captured is animal do send captured to reserve
    examples:
      - from: turn=red e4=red.dog f3=red.camel d5=blue.dog e1=red.man d8=blue.man
        legal: e4-d5 e4-f5
        refused: e4-f3
      - from: turn=red e4=red.dog d5=blue.dog e1=red.man d8=blue.man
        play: e4-d5
        then: d5=red.dog reserve=
      - set: {captured_return: true}
        from: turn=red e4=red.dog d5=blue.dog e1=red.man d8=blue.man
        play: e4-d5
        then: d5=red.dog reserve=blue.dog

  - id: 10
    name: winning
    text:
      en: Whoever captures the other man wins.
      sk: Vyhráva ten, kto vyradí protihráčovho panáčika.
    ruling:
      en: There is no check. The game ends at once, before any corner takes effect.
      sk: Panáčik smie stáť aj v ohrození. Hra sa končí ihneď, skôr než by sa uplatnil roh.
    law: after capture when captured is man do win
    examples:
      - text: {en: A man may walk into danger., sk: Panáčik smie vojsť do ohrozenia.}
        from: turn=red d4=red.man d6=blue.man
        play: d4-d5 d6-d5
        result: {blue: 1, red: 2}
      - text:
          en: "{if size is 8}The win comes before the corner.{end}"
          sk: "{if size is 8}Výhra má prednosť pred rohom.{end}"
        from: turn=red g2=red.man h1=blue.man
        play: g2-h1
        result: {red: 1, blue: 2}

  - id: 11
    name: own-corner
    text:
      en: A piece that reaches a corner of its own colour earns a recruit. Its player {if
        recruit_optional}may pick{else}picks{end} a waiting animal, if there is one, and {if
        recruit_optional}put{else}puts{end} it on the dog's start. Either way, the piece then goes
        to the man's start, if §14 allows it.
      sk: Figúrka, ktorá dôjde do rohu svojej farby, získava posilu. Hráč si {if
        recruit_optional}smie vybrať{else}vyberie{end} čakajúce zvieratko, ak nejaké má, a {if
        recruit_optional}postaviť{else}postaví{end} ho na štart psa. Figúrka z rohu sa potom, s
        posilou či bez nej, vráti na štart panáčika, ak to §14 dovoľuje.
    ruling:
      en: >-
        {if recruit_optional}A player may decline the recruit.{else}A player who can recruit
        must.{end} Nobody can recruit while any piece stands on the dog's start.
      sk: >-
        {if recruit_optional}Hráč smie posilu odmietnuť.{else}Kto môže posilu nasadiť, musí.{end}
        Kým na štarte psa stojí akákoľvek figúrka, nasadiť sa nedá.
    law: |
      after move when target is in own corner
        do ask player to place animal on empty dog_start or pass when recruit_optional
      measure recruits after place
    examples:
      - from: turn=red b2=red.man d8=blue.man reserve=red.horse,red.camel
        play: b2-a1
        only: horse@d1 camel@d1
      - from: turn=red b2=red.man d8=blue.man reserve=red.horse,red.camel
        play: b2-a1 camel@d1
        then: a1= e1=red.man d1=red.camel reserve=red.horse recruits=1
        to_act: blue
      - text: {en: The dog's start is taken., sk: Štart psa je obsadený.}
        from: turn=red b2=red.man d1=red.dog d8=blue.man reserve=red.horse
        play: b2-a1
        then: e1=red.man reserve=red.horse
        to_act: blue
      - set: {recruit_optional: true}
        from: turn=red b2=red.man d8=blue.man reserve=red.horse
        play: b2-a1 pass
        then: e1=red.man d1= reserve=red.horse

  - id: 12
    name: other-corner
    text:
      en: A piece that reaches a corner of the other colour costs its player an animal, which the
        opponent takes. The piece then goes to the man's start, if §14 allows it.
      sk: Keď figúrka dôjde do rohu cudzej farby, protihráč odoberie jej hráčovi jedno zvieratko.
        Figúrka z rohu sa potom vráti na štart panáčika, ak to §14 dovoľuje.
    ruling:
      en: The opponent chooses among the animals on the board, the one in the corner too. It {if
        captured_return}goes back to its owner's reserve{else}is out for good{end}, and the opponent
        has the next turn as usual.
      sk: Protihráč vyberá spomedzi zvieratiek na šachovnici vrátane toho v rohu. Odobraté zvieratko
        sa {if captured_return}vracia majiteľovi do zásoby{else}už do hry nevráti{end} a protihráč
        potom ťahá ako obyčajne.
    law: |
      after move when target is in enemy corner do ask opponent to remove animal
      after remove do capture piece
      measure forfeits after remove
    examples:
      - from: turn=red g2=red.dog c3=red.horse e3=red.man d8=blue.man e8=blue.dog
        play: g2-h1
        to_act: blue
        only: remove:h1 remove:c3
      - from: turn=red g2=red.dog c3=red.horse e3=red.man d8=blue.man
        play: g2-h1 remove:c3
        then: c3= h1= e1=red.dog turn=blue forfeits=1
      - set: {captured_return: true}
        from: turn=red g2=red.dog e3=red.man d8=blue.man
        play: g2-h1 remove:h1
        then: h1= e1= reserve=red.dog

  - id: 13
    name: lone-man
    text:
      en: If a man reaches a corner of the other colour and has no animal to give, the opponent
        wins.
      sk: Ak do rohu cudzej farby dôjde panáčik a hráč nemá zvieratko, ktoré by odovzdal, vyhráva
        protihráč.
    ruling:
      en: Waiting animals do not help. The man stays on the corner.
      sk: Čakajúce zvieratká ho nezachránia. Panáčik zostáva v rohu.
    before: other-corner
    law: after move when target is in enemy corner and no own standing animal do lose
    examples:
      - from: turn=red g2=red.man d8=blue.man reserve=red.horse
        play: g2-h1
        then: h1=red.man
        result: {blue: 1, red: 2}

  - id: 14
    name: return
    text:
      en: A piece returns from a corner to the start of its own man{if occupied_start is capture},
        and captures any opponent there. If a piece of its own side stands there{else}. If any piece
        stands there{end}, it stays on the corner.
      sk: Z rohu sa figúrka vracia na štart svojho panáčika{if occupied_start is capture} a
        protihráča, ktorý tam stojí, vyradí. Ak tam stojí vlastná figúrka{else}. Ak tam stojí
        akákoľvek figúrka{end}, zostáva v rohu.
    ruling:
      en: This whole paragraph is a ruling. A corner acts only when a piece arrives, never while one
        stays.
      sk: Celý tento odsek je náš výklad. Roh účinkuje len pri príchode figúrky, nie kým v ňom
        stojí.
    law: |
      define may_return as man_start is empty or occupied_start is capture and man_start holds enemy
      after move when target is in corners and piece is in corners and may_return
        do send piece to man_start, capture below piece
    examples:
      - text: {en: The return can win the game., sk: Návratom sa dá aj vyhrať.}
        from: turn=red b2=red.man e1=blue.man
        play: b2-a1
        then: a1= e1=red.man
        result: {red: 1, blue: 2}
      - text: {en: The man is in the way., sk: Panáčik zavadzia.}
        from: turn=red a2=red.camel e1=red.man d8=blue.man
        play: a2-a1 d8-d7 e1-e2
        then: a1=red.camel e1=
      - set: {occupied_start: stay}
        from: turn=red b2=red.man e1=blue.camel d8=blue.man
        play: b2-a1
        then: a1=red.man e1=blue.camel

  - id: 15
    name: quiet-limit
    text:
      en: >-
        {if quiet_limit > 0}The game is drawn after {quiet_limit|turn|turns in a row} in
        which{else}The players may agree on a limit. The game is then drawn after that many turns in
        a row in which{end} no piece is captured, taken or recruited.
      sk: >-
        {if quiet_limit > 0}Hra sa končí remízou po {quiet_limit|ťahu, v ktorom|ťahoch za sebou, v
        ktorých}{else}Hráči sa môžu dohodnúť na limite. Hra sa potom končí remízou po danom počte
        ťahov za sebou, v ktorých{end} nikto nevyradil, neodobral ani nenasadil figúrku.
    ruling:
      en: The original has no draw. A turn is one player's move with all that a corner does, and a
        win on the last turn stands.
      sk: Pôvodná hra remízu nepozná. Ťahom sa myslí pohyb jedného hráča aj s účinkami rohu a výhra
        v poslednom ťahu platí.
    before: capturing
    law: |
      remember quiet as number
      after move when quiet_limit > 0 do set quiet to quiet + 1
      after capture when quiet_limit > 0 do set quiet to 0
      after place when quiet_limit > 0 do set quiet to 0
      draw when quiet_limit > 0 and quiet >= quiet_limit
    examples:
      - set: {quiet_limit: 2}
        play: e1-e2 d8-d7
        result: {red: 1, blue: 1}
      - text:
          en: A recruit and a capture restart the count.
          sk: Po posile aj po vyradení sa ráta odznova.
        set: {quiet_limit: 1}
        from: turn=red b2=red.man d7=red.dog d8=blue.man reserve=red.horse
        play: b2-a1 horse@d1 d8-d7
        to_act: red
