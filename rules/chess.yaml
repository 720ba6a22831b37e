format: 1
title: {en: Chess, sk: Šach}
family: {en: Chess and its relatives, sk: Šach a jeho príbuzní}
order: 4
about:
  en: The whole game, with every draw that needs no claim.
  sk: Celá hra vrátane všetkých remíz, o ktoré netreba žiadať.
credit:
  en: Traditional. The rules follow the FIDE Laws of Chess, in our own words.
  sk: Tradičná hra. Pravidlá sú podľa FIDE, vyjadrené našimi slovami.

equipment:
  colours: [white, black]
  grid: {files: 8, ranks: 8}
  zones:
    dark: cells where (file of it + rank of it) mod 2 is 0
    last_row: row 8
  pieces:
    king: {letter: K, outline: M46 5h8v7h7v8h-7v9Q66 22 76 30Q88 44 68 66L70 80H76V92H24V80H30L32 66Q12 44 24 30Q34 22 46 29V20H39V12H46ZM50 32V64M32 66H68M30 80H70}
    queen: {letter: Q, outline: M24 92V80H30L29 66 13 30a5 5 0 1 1 4-1L33 50 31 20a5 5 0 1 1 4 0L44 47 48 15a5 5 0 1 1 4 0L56 47 65 20a5 5 0 1 1 4 0L67 50 83 29a5 5 0 1 1 4 1L71 66 70 80H76V92ZM29 66H71M30 80H70}
    rook: {letter: R, outline: M22 92V80H29L34 70V40L26 33V14H37V22H45V14H55V22H63V14H74V33L66 40V70L71 80H78V92ZM34 40H66M29 80H71}
    bishop: {letter: B, outline: M24 92V80H34L39 66Q18 46 46 19A6 6 0 1 1 54 19Q82 46 61 66L66 80H76V92ZM39 66H61M34 80H66M58 32 49 47}
    knight: {letter: N, outline: M26 92V80H31Q30 64 47 48L36 50 26 59 14 51Q20 34 33 21L34 8 44 17Q80 20 75 80H79V92ZM31 80H75M35 32h.1M54 26Q68 38 67 66}
    pawn: {letter: P, outline: M27 92V82Q42 72 43 54H35V48L43 43A13 13 0 1 1 57 43L65 48V54H57Q58 72 73 82V92ZM43 54H57}
  fen:
    castling: rights
    letters: {K: h1, Q: a1, k: h8, q: a8}
    en_passant: skipped
    halfmoves: clock
    fullmoves: move_number
  impossible:
    kings:
      when: count of own king is not 1 or count of enemy king is not 1
      because: {en: each side must have exactly one king, sk: každá strana musí mať práve jedného kráľa}
    pocket:
      when: any waiting
      because: {en: this game has no pieces in hand, sk: v tejto hre nie sú figúrky v zásobe}
    ninth_pawn:
      when: count of own pawn > 8 or count of enemy pawn > 8
      because: {en: a side has more than eight pawns, sk: jedna strana má viac ako osem pešiakov}
    white_promotions:
      when: count of white pawn + count of (white queen except one of white queen)
        + (if count of white rook > 2 then count of white rook - 2 else 0)
        + (if count of white knight > 2 then count of white knight - 2 else 0)
        + (if any white bishop in dark then count of (white bishop in dark) - 1 else 0)
        + (if any white bishop in (cells except dark) then count of (white bishop in (cells except dark)) - 1 else 0) > 8
      because:
        en: white has more promoted pieces than missing pawns
        sk: biely má viac premenených figúrok, než mu chýba pešiakov
    black_promotions:
      when: count of black pawn + count of (black queen except one of black queen)
        + (if count of black rook > 2 then count of black rook - 2 else 0)
        + (if count of black knight > 2 then count of black knight - 2 else 0)
        + (if any black bishop in dark then count of (black bishop in dark) - 1 else 0)
        + (if any black bishop in (cells except dark) then count of (black bishop in (cells except dark)) - 1 else 0) > 8
      because:
        en: black has more promoted pieces than missing pawns
        sk: čierny má viac premenených figúrok, než mu chýba pešiakov
    stray_pawn:
      when: any pawn in [own last_row, enemy last_row]
      because: {en: a pawn stands on the first or the last rank, sk: pešiak stojí na prvom alebo poslednom rade}
    castling_king:
      when: any rights in rank 1 and not e1 holds white king or any rights in rank 8 and not e8 holds black king
      because:
        en: a side has a right to castle, but its king is not on its starting square
        sk: strana má právo na rošádu, ale jej kráľ nestojí na svojom základnom poli
    castling_rook:
      when: any rights where not (it is in [a1, h1] and it holds white rook or it is in [a8, h8] and it holds black rook)
      because:
        en: a side has a right to castle, but the rook is not in that corner
        sk: strana má právo na rošádu, ale veža v tom rohu nestojí
    en_passant:
      when: skipped is not nothing and not (skipped is in empty row 6 and any empty step forward from skipped
        and any enemy pawn in step backward from skipped)
      because:
        en: no pawn of the other side can just have crossed the en passant square
        sk: pole na branie mimochodom nemohol práve prekročiť žiadny súperov pešiak
    exposed_king:
      when: any own can move to enemy king
      because:
        en: the side that is not to move is in check
        sk: v šachu je strana, ktorá nie je na ťahu
    triple_check:
      when: count of (enemy where it can move to own king) > 2
      because: {en: no move gives check with three pieces, sk: žiadny ťah nedá šach tromi figúrkami}
    undiscovered_check:
      when: count of (enemy [pawn, knight] where it can move to own king) > 1
      because:
        en: no move gives check with two pawns or knights
        sk: žiadny ťah nedá šach dvoma pešiakmi či jazdcami
    opposite_checks:
      when: any enemy as checker where checker can move to own king
        and any enemy where it can move to own king and any own king in between checker and it
      because:
        en: no move gives check from two opposite sides
        sk: žiadny ťah nedá šach z dvoch protiľahlých strán
    earlier_check:
      when: skipped is not nothing and (count of (enemy where it can move to own king) > 1
        or any enemy except top of step backward from skipped where it can move to own king
        and no step forward from skipped in between it and own king)
      because:
        en: the last move was a double step, which cannot have given this check
        sk: posledným ťahom bol dvojkrok pešiaka, a ten takýto šach dať nemohol
setup:
  king: row 1 file 5
  queen: row 1 file 4
  rook: row 1 file [1, 8]
  bishop: row 1 file [3, 6]
  knight: row 1 file [2, 7]
  pawn: row 2

words:
  white: {en: white, sk: biely}
  black: {en: black, sk: čierny}
  king: {en: king, sk: kráľ}
  queen: {en: queen, sk: dáma}
  rook: {en: rook, sk: veža}
  bishop: {en: bishop, sk: strelec}
  knight: {en: knight, sk: jazdec}
  pawn: {en: pawn, sk: pešiak}

# Where they can, the examples keep to a1-f6 and to few kinds, so that variants inherit them.
rules:
  - id: 1
    name: capturing
    text:
      en: White begins, and the players take turns to move one piece. A piece never lands on its own
        side, and captures an opponent's piece by landing on it.
      sk: Začína biely a hráči striedavo ťahajú jednou figúrkou. Figúrka nesmie stúpiť na vlastnú
        figúrku; súperovu berie tak, že stúpi na jej pole.
    law: |
      forbid move when target holds own
      after move when occupant is enemy do capture occupant
      remember move_number as number from 1
      after move black do set move_number to move_number + 1
    examples:
      - from: turn=black a1=white.king c2=white.pawn c4=black.rook e4=black.pawn f6=black.king
        refused: c4-e4 c2-c3
      - from: turn=black a1=white.king c2=white.pawn c4=black.rook f6=black.king
        play: c4-c2
        then: c2=black.rook move_number=2
        to_act: white

  - id: 2
    name: king
    text:
      en: The king steps one square in any direction.
      sk: Kráľ chodí o jedno pole ktorýmkoľvek smerom.
    law: allow move king by step [orthogonal, diagonal]
    examples:
      - from: turn=white c3=white.king a5=black.pawn f6=black.king
        legal: c3-b2 c3-c2 c3-d2 c3-b3 c3-d3 c3-c4 c3-d4
        refused: c3-c5

  - id: 3
    name: queen
    text:
      en: The queen moves any distance along a rank, a file or a diagonal, but not past a piece.
      sk: Dáma chodí o ľubovoľný počet polí po rade, stĺpci alebo diagonále, figúrky však
        nepreskakuje.
    law: allow move queen by slide [orthogonal, diagonal]
    examples:
      - from: turn=white a1=white.king c2=white.queen c4=black.pawn f6=black.king
        legal: c2-f2 c2-f5 c2-c4
        refused: c2-c5 c2-d4

  - id: 4
    name: rook
    text:
      en: The rook moves any distance along a rank or a file, but not past a piece.
      sk: Veža chodí o ľubovoľný počet polí po rade alebo stĺpci, figúrky však nepreskakuje.
    law: allow move rook by slide orthogonal
    examples:
      - from: turn=white a1=white.king c2=white.rook c4=black.pawn f6=black.king
        legal: c2-f2 c2-c4
        refused: c2-c5 c2-d3

  - id: 5
    name: bishop
    text:
      en: The bishop moves any distance along a diagonal, but not past a piece.
      sk: Strelec chodí o ľubovoľný počet polí po diagonále, figúrky však nepreskakuje.
    law: allow move bishop by slide diagonal
    examples:
      - from: turn=white a1=white.king c2=white.bishop e4=black.pawn f6=black.king
        legal: c2-a4 c2-e4
        refused: c2-f5 c2-c3

  - id: 6
    name: knight
    text:
      en: The knight leaps two squares one way and one across, over anything.
      sk: Jazdec skáče o dve polia rovno a o jedno nabok, ponad čokoľvek.
    law: allow move knight by leap 1 2
    examples:
      - from: turn=white a1=white.king b1=white.knight b2=white.pawn c2=white.pawn f6=black.king
        legal: b1-a3 b1-c3 b1-d2
        refused: b1-b3

  - id: 7
    name: pawn
    text:
      en: A pawn steps one square forward to an empty square, and captures one square diagonally
        forward.
      sk: Pešiak ide o jedno pole dopredu, ak je prázdne, a berie o jedno pole šikmo dopredu.
    law: |
      allow move pawn by step forward when target is empty
      allow move pawn by step forward diagonal when target holds enemy
    examples:
      - from: turn=white a1=white.king b3=white.pawn e3=white.pawn c4=black.pawn e4=black.pawn f6=black.king
        legal: b3-b4 b3-c4
        refused: b3-a4 b3-b2 e3-e4

  - id: 8
    name: double-step
    text:
      en: From its starting square a pawn may go two squares forward, if both are empty.
      sk: Zo základného postavenia smie pešiak ísť o dve polia dopredu, ak sú obe prázdne.
    law: |
      allow move pawn by jump 2 forward
        when row of origin is 2 and target is empty and every passed is empty
    examples:
      - from: 7k/8/8/8/2p5/4pP2/1PP1P3/K7 w - - 0 1
        legal: b2-b4
        refused: c2-c4 e2-e4 f3-f5

  - id: 9
    name: en-passant
    text:
      en: A pawn that has just gone two squares may be captured by a pawn as if it had gone one, but
        only on the very next move. This is capturing en passant.
      sk: Pešiaka, ktorý práve postúpil o dve polia, smie súperov pešiak vziať, akoby postúpil len o
        jedno, ale iba hneď v nasledujúcom ťahu. Hovorí sa tomu branie mimochodom.
    law: |
      remember skipped as cell
      after move do set skipped to if piece is pawn then passed else nothing
      allow move pawn by step forward diagonal when target is skipped
        do capture top of step backward from target
    examples:
      - from: 7k/3p4/8/4P3/8/8/8/K7 b - - 0 1
        play: d7-d5 e5-d6
        then: d6=white.pawn d5=
      - text: {en: A move later the chance is gone., sk: O ťah neskôr je už neskoro.}
        from: 7k/7p/8/3pP3/8/8/P7/K7 w - d6 0 2
        play: a2-a3 h7-h6
        refused: e5-d6

  - id: 10
    name: promotion
    text:
      en: A pawn that reaches the far rank becomes a queen, a rook, a bishop or a knight, as its
        player chooses.
      sk: Pešiak, ktorý dôjde na posledný rad, sa podľa hráčovej voľby mení na dámu, vežu, strelca
        alebo jazdca.
    law: |
      define promotions as [queen, rook, bishop, knight]
      promote pawn to promotions when target is in last_row
    examples:
      - from: 8/1P6/8/7k/8/8/8/K7 w - - 0 1
        legal: b7-b8=queen b7-b8=rook b7-b8=bishop b7-b8=knight
        refused: b7-b8 b7-b8=king

  - id: 11
    name: check
    text:
      en: A king is in check when an opponent's piece attacks it. No move may leave your own king in
        check.
      sk: Kráľ je v šachu, keď ho napáda súperova figúrka. Po vlastnom ťahu nesmie kráľ zostať v
        šachu.
    law: |
      define in_check as any enemy can move to own king
      forbid move when afterwards in_check
      always count of own king is 1
    examples:
      - text: {en: The rook is pinned to its king., sk: Veža je viazaná na svojho kráľa.}
        from: turn=white c1=white.king c3=white.rook c5=black.rook f6=black.king
        legal: c3-c2 c3-c5
        refused: c3-d3

  - id: 12
    name: castling
    text:
      en: To castle, the king goes two squares towards a rook, which lands on the square that the
        king crossed. Neither may have moved before, and no piece may stand between them. The king
        may not castle out of check, through it or into it.
      sk: Pri rošáde ide kráľ o dve polia smerom k veži a tá sa postaví na pole, ktoré prekročil.
        Ani jeden z nich sa predtým nesmel pohnúť a nesmie medzi nimi nič stáť. Kráľ nesmie byť v
        šachu, prejsť cez napadnuté pole ani na takom skončiť.
    law: |
      remember rights as cells from [a1, h1, a8, h8]
      after move do set rights to rights except [origin, target]
      after move king do set rights to rights except row 1
      define castling_rook as own rook in rights where target is in between origin and it
      define way_is_clear as any castling_rook and every between origin and castling_rook is empty
      define way_is_safe as not in_check and not supposing piece on passed then in_check
      allow move king by jump 2 sideways
        when target is empty and every passed is empty and way_is_clear and way_is_safe
        do send castling_rook to passed
    examples:
      - from: r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1
        play: e1-g1 e8-c8
        then: g1=white.king f1=white.rook c8=black.king d8=black.rook rights=
      - text:
          en: The king would cross an attacked square.
          sk: Kráľ by prešiel cez napadnuté pole.
        from: 4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1
        legal: e1-c1
        refused: e1-g1
      - text: {en: One rook has moved., sk: Jedna veža sa už pohla.}
        from: 4k3/p7/8/8/8/8/8/R3K2R w KQ - 0 1
        play: h1-h2 a7-a6 h2-h1 a6-a5
        legal: e1-c1
        refused: e1-g1

  - id: 13
    name: mate
    text:
      en: A player with no move loses if in check, which is mate. Otherwise it is stalemate, and a
        draw.
      sk: Kto nemá ťah a je v šachu, dostal mat a prehráva. Ak v šachu nie je, nastal pat a partia
        sa končí remízou.
    law: |
      when stuck and in_check do lose
      when stuck do draw
    examples:
      - from: turn=black a1=white.king b5=black.rook c4=black.rook d2=black.queen f6=black.king
        play: c4-a4
        result: {black: 1, white: 2}
      - from: turn=black a1=white.king b5=black.rook d4=black.rook f6=black.king
        play: d4-d2
        result: {white: 1, black: 1}

  - id: 14
    name: seventy-five
    text:
      en: The game is drawn when each player has made 75 moves with no capture and no pawn move,
        unless the last of them mates.
      sk: Partia sa končí remízou, keď každý hráč urobí 75 ťahov bez brania a bez ťahu pešiakom, ak
        posledný z nich nedal mat.
    before: capturing
    law: |
      remember clock as number
      after move do set clock to clock + 1
      after move pawn do set clock to 0, forget positions
      after capture do set clock to 0, forget positions
      draw when clock >= 150
    examples:
      - from: turn=white a1=white.king c2=white.rook f6=black.king clock=149
        play: c2-c3
        result: {white: 1, black: 1}
      - text: {en: A pawn move restarts the count., sk: Po ťahu pešiakom sa ráta odznova.}
        from: turn=white a1=white.king c3=white.pawn f6=black.king clock=149
        play: c3-c4
        to_act: black
      - text: {en: So does a capture., sk: Po braní takisto.}
        from: turn=white a1=white.king c2=white.rook c4=black.pawn f6=black.king clock=149
        play: c2-c4
        to_act: black

  - id: 15
    name: repetition
    text:
      en: The game is drawn when a position stands for the fifth time, with the same player to move
        and the same rights to castle and to capture en passant.
      sk: Partia sa končí remízou, keď sa po piaty raz objaví tá istá pozícia s tým istým hráčom na
        ťahu a s rovnakým právom na rošádu a na branie mimochodom.
    law: |
      define may_take_in_passing as skipped is not nothing
        and any choice has (piece is pawn and target is skipped)
      remember positions with rights, may_take_in_passing
      draw when repetitions >= 5
    examples:
      - from: turn=white a1=white.king c2=white.rook d5=black.rook f6=black.king
        play: c2-c3 d5-d4 c3-c2 d4-d5 c2-c3 d5-d4 c3-c2 d4-d5 c2-c3 d5-d4 c3-c2 d4-d5 c2-c3 d5-d4
          c3-c2 d4-d5
        result: {white: 1, black: 1}

  - id: 16
    name: dead-position
    text:
      en: The game is drawn when too little is left for any mate. That is so when the kings are
        alone, or have only one knight between them, or only bishops that all stand on squares of
        one colour.
      sk: Partia sa končí remízou, keď na mat nezostáva dosť materiálu. Je to vtedy, keď sú králi
        sami, keď je okrem nich na šachovnici jediný jazdec, alebo len strelci, ktorí všetci stoja
        na poliach jednej farby.
    ruling:
      en: Other positions in which nobody can mate, such as locked pawns, are played on.
      sk: V iných pozíciách, v ktorých nikto nemôže dať mat, napríklad so zaklinenými pešiakmi, sa
        hrá ďalej.
    law: |
      define force as standing except king
      draw when count of force <= 1 and every force is [bishop, knight]
      draw when no force except bishop and (every force is in dark or no force is in dark)
    examples:
      - from: 7k/8/8/3p4/8/2N5/8/K7 w - - 0 1
        play: c3-d5
        result: {white: 1, black: 1}
      - from: 2b4k/8/8/3p4/8/1B6/8/K7 w - - 0 1
        play: b3-d5
        result: {white: 1, black: 1}
      - text:
          en: Bishops on both colours can still mate.
          sk: S nerovnakými strelcami sa ešte dá dať mat.
        from: 3b3k/8/8/3p4/8/1B6/8/K7 w - - 0 1
        play: b3-d5
        to_act: black
