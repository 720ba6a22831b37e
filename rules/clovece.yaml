format: 1
placeholders: true
extends: clovece-base
title: {en: Človeče trošku inak, sk: Človeče trošku inak}
family: {en: The family's games, sk: Rodinné hry}
order: 1
about:
  en: Človeče, nehnevaj sa, a little differently. Nobody is knocked out; pawns pile up, and the ones
    underneath wait.
  sk: Človeče, nehnevaj sa, v ktorom sa nevyhadzuje. Figúrky sa stavajú na seba a tie spodné musia
    čakať.
credit:
  en: Devised by Peter Beňa, who wondered why the classic game takes so long. The numbers 1 to 10
    are his; the wording, the other numbers and the rulings are ours.
  sk: Hru vymyslel Peter Beňa, keď uvažoval, prečo klasická hra trvá tak dlho. Čísla 1 až 10 sú
    jeho; znenie, ostatné čísla a výklady sú naše.

options:
  two_sets:
    default: true
    text:
      en: If two play, each takes two sets (§11).
      sk: Ak hrajú dvaja, má každý dve sady (§11).
  pieces:
    default: 4
    min: 1
    max: 6
    text:
      en: Pawns in a set, and cells in a home.
      sk: Počet figúrok v sade a políčok v domčeku.
  side:
    default: 10
    min: 7
    max: 16
    text: {en: Cells from one start to the next., sk: Počet políčok od jedného štartu po ďalší.}
  tries:
    default: 3
    min: 1
    max: 10
    text: {en: Tries for a player who is blocked (§3)., sk: Počet pokusov blokovaného hráča (§3).}
  home_jumping:
    default: true
    text:
      en: §5a lets a move pass over a pawn in home.
      sk: §5a dovoľuje preskočiť figúrku v domčeku.
  entered_piece_runs:
    default: false
    text:
      en: A pawn that enters is bound for the rest of the turn (§8).
      sk: Nasadená figúrka je do konca ťahu viazaná (§8).
  switch_piece:
    default: when_stuck
    values: [when_stuck, as_listed]
    text:
      en: When a player changes pawn (§8).
      sk: Kedy hráč mení figúrku (§8).
  hold_block:
    default: false
    text:
      en: A player may pass if every move left would lift a pawn off an opponent (§7), and so
        players can stall each other by choice.
      sk: Hráč sa smie vzdať ťahu, ak by každým možným ťahom zišiel zo súperovej figúrky (§7), čím
        sa dá hra úmyselne zdržiavať.

equipment:
  seats:
    - {when: players is 2 and two_sets, players: [[red, green], [blue, yellow]]}
    - {when: players is 2, players: [red, green]}
    - {when: players is 3, players: [red, blue, green]}
    - {players: [red, blue, green, yellow]}
  tracks:
    ring: {cells: 4 * side}
    home: {cells: pieces}

words:
  when_stuck:
    en: whenever the bound pawn cannot use the throw
    sk: vždy, keď viazaná figúrka nemôže hod použiť
  as_listed:
    en: only if it would land on an own pawn or is in home
    sk: len keď by stúpila na vlastnú alebo je v domčeku
  tallest_stack: {en: tallest stack, sk: najvyššia veža}
  opponents_held:
    en: most opponents held by one colour as it covers one
    sk: najviac súperov pod jednou farbou po jej prikrytí

replace:
  - id: 2
    name: entering
    text:
      en: A 6 at the start of a turn may bring a waiting pawn onto its start cell, unless the top
        pawn there is the player's own.
      sk: Za šestku na začiatku ťahu smie hráč nasadiť čakajúcu figúrku na jej štartovacie políčko,
        ak tam navrchu nestojí jeho vlastná.
    ruling:
      en: The start of a turn is its first 6, on whichever try of §3 it comes. An own pawn lower in
        the stack is no obstacle.
      sk: Začiatkom ťahu sa myslí jeho prvá šestka, nech padne v ktoromkoľvek pokuse podľa §3.
        Vlastná figúrka nižšie vo veži neprekáža.
    examples:
      - text: {en: Entering is a choice., sk: Nasadiť nie je povinné.}
        from: turn=red t5=red.pawn
        play: roll:6
        only: pawn@t0 t5-t11
      - from: turn=red t5=red.pawn
        play: roll:1
        only: t5-t6
      - from: turn=red t0=red.pawn
        play: roll:6
        refused: pawn@t0
      - from: turn=red t0=red.pawn/blue.pawn
        play: roll:6 pawn@t0
        then: t0=red.pawn/blue.pawn/red.pawn

  - id: 5
    name: moving
    text:
      en: A pawn's route leads once round the ring, through the other colours' start cells, and into
        its home.
      sk: Cesta figúrky vedie raz dookola po dráhe, cez štartovacie políčka ostatných farieb, a
        potom do domčeka.
    ruling:
      en: Those start cells are ordinary cells, which are counted, can be landed on and are not
        safe. A move is exactly the throw, so no pawn overshoots its home.
      sk: Cudzie štartovacie políčka sú obyčajné políčka. Počítajú sa, dá sa na ne stúpiť a nikoho
        nechránia. Ťahá sa presne o toľko, koľko padlo, takže za koniec domčeka sa ísť nedá.
    examples:
      - from: turn=red t8=red.pawn t10=blue.pawn
        play: roll:2 t8-t10
        then: t10=blue.pawn/red.pawn
      - from: turn=blue t8=blue.pawn
        play: roll:3
        only: t8-blue2
      - text:
          en: A throw too high for home cannot be used.
          sk: Hod privysoký na domček sa nedá použiť.
        from: turn=red t3=red.pawn t39=red.pawn
        play: roll:5
        only: t3-t8
      - text: {en: A smaller board with larger homes., sk: Menší plán s väčšími domčekmi.}
        set: {side: 7, pieces: 6}
        from: turn=red t27=red.pawn
        play: roll:5
        only: t27-red5

  - id: 6
    name: own-piece
    text:
      en: A pawn that lands on an opponent goes on top of it. It never lands directly on the
        player's own pawn.
      sk: Figúrka, ktorá stúpi na súperovu, sa postaví na ňu. Priamo na vlastnú figúrku stúpiť
        nesmie.
    ruling:
      en: Own, opponent, own is a legal stack.
      sk: Veža v poradí vlastná, súperova, vlastná je dovolená.
    examples:
      - from: turn=red t3=red.pawn t5=blue.pawn/red.pawn
        play: roll:2
        refused: t3-t5
      - text:
          en: Red covers the pawn that covers red. While it holds blue there, it holds its own pawn
            too.
          sk: Červený prikryje figúrku, ktorá stojí na ňom. Kým tam drží modrého, drží aj vlastnú
            figúrku.
        from: turn=red t4=red.pawn t7=red.pawn/blue.pawn
        play: roll:3 t4-t7
        then: t7=red.pawn/blue.pawn/red.pawn

  - id: 9
    name: lost-throw
    text:
      en: A throw that cannot be played ends the turn, even if it is a 6.
      sk: Hodom, ktorý sa nedá zahrať, sa ťah končí, aj keď je to šestka.
    ruling:
      en: >-
        {if tries > 1}The tries of §3 are the exception.{end}
      sk: >-
        {if tries > 1}Výnimkou sú pokusy podľa §3.{end}
    examples:
      - from: turn=red t37=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:6
        to_act: blue

  - id: 10
    name: winning
    text:
      en: Whoever has all pawns in home wins.
      sk: Vyhráva ten, kto má všetky figúrky v domčeku.
    ruling:
      en: >-
        {if players > 2 and play_on}The others play on for places until one is left.{else if players
        > 2}The game then ends, and the others share second place.{end} A finishing 6 earns no
        throw.
      sk: >-
        {if players > 2 and play_on}Ostatní hrajú ďalej o poradie, kým nezostane jediný.{else if
        players > 2}Tým sa hra končí a ostatní sa delia o druhé miesto.{end} Po šestke, ktorou hráč
        dohral, sa už nehádže.
    examples:
      - from: turn=red t34=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:6 t34-red1
        then: places=red:1
        to_act: blue
      - text:
          en: Blue is one step from winning and throws the 1, but is held until green has won.
          sk: Modrému chýba k výhre jediný krok a jednotka mu aj padne, no žltý ho drží, kým nevyhrá
            zelený.
        set: {pieces: 1, play_on: false}
        from: turn=blue t9=blue.pawn/yellow.pawn t19=green.pawn
        play: roll:1 roll:1 t19-green1
        result: {green: 1, red: 2, blue: 2, yellow: 2}
      - text:
          en: Red holds blue on the cell before red's home, can wait there for a 1, and so is not
            last.
          sk: Červený drží modrého na políčku pred svojím domčekom, počká si tam na jednotku a
            posledný neskončí.
        set: {players: 3, pieces: 1}
        from: turn=red t39=blue.pawn/red.pawn green1=green.pawn places=green:1
        play: roll:3 roll:5 roll:1 t39-red1
        result: {green: 1, red: 2, blue: 3}

add:
  - id: 0
    name: stacking
    text:
      en: No pawn is ever knocked out. Pawns stand on each other, and only the top one of a stack
        can move.
      sk: Nikto sa nevyhadzuje. Figúrky sa stavajú na seba a ťahať sa dá len tou, ktorá je na vrchu
        veže.
    ruling:
      en: The ring has {count of ring|cell|cells} and each home {count of home}. The die is the
        usual one, and a stack may be of any height. Where a house rule speaks of a capture,
        covering a pawn is one.
      sk: Dráha má {count of ring|políčko|políčka|políčok} a každý domček {count of
        home|políčko|políčka|políčok}. Hrá sa s bežnou kockou a veža môže byť ľubovoľne vysoká. Kde
        domáce pravidlo hovorí o vyhodení, myslí sa ním prikrytie figúrky.
    before: entering
    law: |
      after play when occupant is enemy do capture occupant in place
      define held as covered enemy where colour of top of it is colour of piece
      measure tallest_stack after capture as height of captured
      measure opponents_held after capture as count of held
    examples:
      - from: turn=red t4=red.pawn t7=blue.pawn t15=blue.pawn
        play: roll:3 t4-t7 roll:2
        only: t15-t17
        then: t7=blue.pawn/red.pawn
      - text:
          en: Stacks of four and five do happen.
          sk: Stávajú sa aj veže zo štyroch či piatich figúrok.
        from: turn=red t4=red.pawn t7=blue.pawn/green.pawn/yellow.pawn/blue.pawn
        play: roll:3 t4-t7
        then: t7=blue.pawn/green.pawn/yellow.pawn/blue.pawn/red.pawn tallest_stack=5
      - text:
          en: Two red pawns hold six opponents.
          sk: Dve červené figúrky držia šesť súperových.
        from: turn=red t13=red.pawn t7=blue.pawn/yellow.pawn/blue.pawn/red.pawn
          t15=yellow.pawn/blue.pawn/yellow.pawn
        play: roll:2 t13-t15
        then: t15=yellow.pawn/blue.pawn/yellow.pawn/red.pawn opponents_held=6

  - id: 1
    name: set-up
    text:
      en: Every pawn begins off the board.
      sk: Všetky figúrky začínajú mimo hracieho plánu.
    ruling:
      en: The players are {everybody}, in this order. Red begins.
      sk: Hrajú {everybody}, v tomto poradí. Začína červený.
    examples:
      - play: roll:6
        only: pawn@t0
        then: t0= t10= t20= t30=

  - id: 3
    name: tries
    text:
      en: A player who has a pawn waiting, and whose pawns on the board are all blocked, has
        {tries|try|tries}.
      sk: Hráč, ktorému nejaká figúrka čaká a všetky jeho figúrky na pláne sú blokované, má
        {tries|pokus|pokusy|pokusov}.
    ruling:
      en: So has a player with no pawn on the board.{if tries > 1} The tries end at the first 6, and
        §8 takes over.{end}
      sk: To isté platí pre hráča, ktorý na pláne nemá nič.{if tries > 1} Prvou šestkou sa pokusy
        končia a ďalej platí §8.{end}
    before: lost-throw
    law: |
      remember misses as number per turn
      define may_retry as not played and throw is not 6 and misses + 1 < tries
      define is_held_up as any own waiting and every own standing is blocked
      when stuck and may_retry and is_held_up do set misses to misses + 1, throw again
    examples:
      - play: roll:2 roll:5 roll:6
        only: pawn@t0
      - play: roll:2 roll:5 roll:3
        to_act: blue
      - set: {tries: 1}
        play: roll:2
        to_act: blue
      - text:
          en: With no pawn waiting there is one throw.
          sk: Ak žiadna figúrka nečaká, hádže sa len raz.
        from: turn=red t7=red.pawn/blue.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:2
        to_act: blue

  - id: 4
    name: blocked
    text:
      en: A pawn is blocked when another stands on it, or when it is in home and no 1, 2 or 3 would
        move it.
      sk: Figúrka je blokovaná, keď na nej stojí iná alebo keď je v domčeku a nepohne ňou jednotka,
        dvojka ani trojka.
    ruling:
      en: An uncovered pawn on the ring is never blocked, even if this throw is of no use to it.
      sk: Neprikrytá figúrka na dráhe nie je blokovaná nikdy, ani keď práve tento hod nemôže použiť.
    law: define blocked as [covered, pawn in home where it cannot move with throw [1, 2, 3]]
    examples:
      - from: turn=red t7=red.pawn/blue.pawn red4=red.pawn
        play: roll:2
        to_act: red
      - text:
          en: A 1 would move this pawn, so it is not blocked.
          sk: Jednotka by ňou pohla, blokovaná teda nie je.
        from: turn=red red3=red.pawn
        play: roll:2
        to_act: blue
      - from: turn=red t39=red.pawn red4=red.pawn
        play: roll:4
        to_act: blue

  - id: 5a
    name: passing
    text:
      en: Any pawn{if not home_jumping} that is not in home{end} may be passed.
      sk: Preskočiť sa smie ktorákoľvek figúrka{if not home_jumping}, ktorá nie je v domčeku{end}.
    ruling:
      en: >-
        {if home_jumping}That holds in home too.{end}
      sk: >-
        {if home_jumping}Platí to aj v domčeku.{end}
    law: forbid move when not home_jumping and any passed home holds anything
    examples:
      - from: turn=red t39=red.pawn red1=red.pawn
        play: roll:2
        only: t39-red2 red1-red3
      - set: {home_jumping: false}
        from: turn=red t39=red.pawn red1=red.pawn
        play: roll:2
        only: red1-red3

  - id: 7
    name: must-move
    text:
      en: A player who can move must{if hold_block}, but may pass if every move would lift a pawn
        off an opponent{end}. One who is holding an opponent down may move a pawn that blocks nobody
        instead.
      sk: Kto môže ťahať, musí{if hold_block}, no ak by každým ťahom zišiel zo súperovej figúrky,
        smie sa ťahu vzdať{end}. Kto drží súpera pod sebou, smie namiesto toho ťahať figúrkou, ktorá
        nikoho neblokuje.
    ruling:
      en: The choice is free, but §8 comes first, so {if hold_block}no other pawn may take a throw
        that the bound pawn can use. A pass ends the turn. If the only legal action{else}a bound
        pawn that can use the throw must, even off an opponent. If the only legal action lifts a
        block, or{end} is entering, it is compulsory.
      sk: Výber je voľný, no prednosť má §8, takže {if hold_block}hod, ktorý môže použiť viazaná
        figúrka, nesmie dostať iná. Kto sa ťahu vzdá, už nehádže. Ak je jediným dovoleným
        ťahom{else}viazaná figúrka musí hod použiť, aj keď tým zíde zo súpera. Ak je jediným
        dovoleným ťahom uvoľnenie súpera alebo{end} nasadenie, je povinný.
    law: allow pass when hold_block and any choice and every choice has below piece is enemy
    examples:
      - from: turn=red t2=red.pawn t7=blue.pawn/red.pawn
        play: roll:3
        only: t2-t5 t7-t10
      - from: turn=red t7=blue.pawn/red.pawn
        play: roll:3
        only: t7-t10
      - set: {hold_block: true}
        from: turn=red t7=blue.pawn/red.pawn
        play: roll:3
        only: t7-t10 pass
      - set: {hold_block: true}
        from: turn=red t2=red.pawn t7=blue.pawn/red.pawn
        play: roll:3
        refused: pass

  - id: 8
    name: sixes
    text:
      en: After playing a 6, throw again. Only the first 6 may enter a pawn. The turn's other throws
        go to one pawn for as long as that is possible. The player may change pawn when the throw
        would put it directly on an own pawn, or when it has reached home and cannot use the throw
        there.
      sk: Po zahranej šestke sa hádže znova. Nasadiť sa smie len za prvú šestku. Ostatné hody v ťahu
        patria jednej figúrke, kým je to možné. Hráč ju smie vymeniť, keď by stúpila priamo na
        vlastnú alebo keď už došla do domčeka a hod tam nemôže použiť.
    ruling:
      en: The first pawn that {if entered_piece_runs}moves or enters is bound{else}moves is bound;
        entering binds none{end}. {if switch_piece is when_stuck}Whenever the bound pawn cannot use
        a throw{else}In the author's two cases{end}, any other pawn that can use the throw must{if
        hold_block}, unless §7 allows a pass{end}, and is bound from then on. {if switch_piece is
        when_stuck}That goes beyond the author's two cases, as with a throw too high for
        home.{else}Any other throw that the bound pawn cannot use, such as one too high for home, is
        lost.{end} Each throw is played before the next is made.
      sk: Viazaná je prvá figúrka, ktorou hráč potiahne{if entered_piece_runs} alebo ktorú
        nasadí{else}; nasadenie neviaže{end}. {if switch_piece is when_stuck}Keď viazaná figúrka
        nemôže hod použiť, musí ho{else}V dvoch autorových prípadoch musí hod{end} použiť iná, ak sa
        to dá{if hold_block} a §7 nedovoľuje vzdať sa ťahu{end}, a odvtedy je viazaná tá. {if
        switch_piece is when_stuck}K dvom autorovým prípadom tak pribúda napríklad hod privysoký na
        domček.{else}Iný hod, ktorý viazaná figúrka použiť nemôže, napríklad privysoký na domček,
        prepadá.{end} Každý hod sa zahrá skôr, než sa hádže znova.
    law: |
      remember played as truth per turn
      remember runner as piece per turn
      after play do set played to true
      after play when throw is 6 do throw again
      forbid place when played
      after move do set runner to piece
      after place when entered_piece_runs do set runner to piece
      prefer move when piece is runner
      define runner_meets_own as route of runner at progress of runner + throw holds own
      define must_stay as switch_piece is as_listed and runner is in ring and not runner_meets_own
      forbid move when must_stay and piece is not runner
    examples:
      - text:
          en: The author's example. Red throws 6, 6, 2, and has a choice only at the first throw.
          sk: Autorov príklad. Červenému padne 6, 6, 2 a vybrať si môže len pri prvom hode.
        from: turn=red t0=red.pawn t6=blue.pawn t12=green.pawn/red.pawn red3=red.pawn red4=red.pawn
        play: roll:6
        only: t0-t6 t12-t18
      - text:
          en: Either the front pawn runs all fourteen cells, and the other may not take over on the
            way.
          sk: Buď predná figúrka prejde všetkých štrnásť políčok a druhá ju cestou vystriedať
            nesmie.
        from: turn=red t0=red.pawn t6=blue.pawn t12=green.pawn/red.pawn red3=red.pawn red4=red.pawn
        play: roll:6 t12-t18 roll:6 t18-t24 roll:2
        only: t24-t26
      - text:
          en: Or the rear pawn covers blue. It cannot go on to its own pawn, so that one runs the
            other eight.
          sk: Alebo zadná figúrka prikryje modrú. Ďalej na vlastnú nesmie, a tak zvyšných osem
            prejde predná.
        from: turn=red t0=red.pawn t6=blue.pawn t12=green.pawn/red.pawn red3=red.pawn red4=red.pawn
        play: roll:6 t0-t6 roll:6 t12-t18 roll:2
        only: t18-t20
        then: t6=blue.pawn/red.pawn t12=green.pawn
      - text: {en: A second 6 enters no pawn., sk: Za druhú šestku sa nenasadzuje.}
        from: turn=red t5=red.pawn t17=red.pawn
        play: roll:6 t5-t11 roll:6
        only: t17-t23
      - from: turn=red t5=red.pawn
        play: roll:6 pawn@t0 roll:2
        only: t0-t2 t5-t7
      - set: {entered_piece_runs: true}
        from: turn=red t5=red.pawn
        play: roll:6 pawn@t0 roll:2
        only: t0-t2
      - text:
          en: The 5 is too high for the bound pawn.
          sk: Päťka je pre viazanú figúrku privysoká.
        from: turn=red t3=red.pawn t33=red.pawn
        play: roll:6 t33-t39 roll:5
        only: t3-t8
      - set: {switch_piece: as_listed}
        from: turn=red t3=red.pawn t33=red.pawn
        play: roll:6 t33-t39 roll:5
        to_act: blue
      - set: {switch_piece: as_listed}
        from: turn=red t5=red.pawn t13=red.pawn
        play: roll:6 t5-t11 roll:2
        only: t13-t15

  - id: 11
    name: two-sets
    text:
      en: It is good to have many pawns, so two players are advised to take two sets each.
      sk: Je dobré mať veľa figúrok, preto sa dvom hráčom odporúča vziať si po dve sady.
    ruling:
      en: >-
        {if players is 2 and two_sets}{if owner of green is owner of red}Red also has green, and
        blue also has yellow.{end} Each set keeps its own start and home. One throw serves either
        set, both are the player's own in every paragraph, and all {2 * pieces|pawn|pawns} must get
        home.{else}In this game each player has one set.{end}
      sk: >-
        {if players is 2 and two_sets}{if owner of green is owner of red}Červený má aj zelené
        figúrky a modrý aj žlté.{end} Každá sada má svoj štart a svoj domček. Hod sa dá použiť pre
        ktorúkoľvek z nich, obe sa všade počítajú ako vlastné a do domčeka musia prísť všetky
        figúrky oboch sád.{else}V tejto hre má každý hráč jednu sadu.{end}
    examples:
      - set: {players: 2}
        play: roll:6
        only: pawn@t0 pawn@t20
      - set: {players: 2}
        from: turn=red t3=red.pawn t5=green.pawn
        play: roll:2
        only: t5-t7
      - set: {players: 2, pieces: 1}
        from: turn=red t39=red.pawn t5=green.pawn
        play: roll:1 t39-red1
        to_act: blue
      - set: {players: 2, two_sets: false}
        play: roll:2 roll:3 roll:4
        to_act: green
