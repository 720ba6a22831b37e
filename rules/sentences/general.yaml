# Sentences for any game that has no file of its own here. docs/sentences.md describes the format.
terms:
  lands: after play when target is in $cells
  misses: |
    remember $rule_misses as number per player
    $event do set $rule_misses to $rule_misses + 1
    before turn when $rule_misses > 0 do set $rule_misses to $rule_misses - 1, end turn
  missed:
    en: The turn that has begun is played to its end first.
    sk: Začatý ťah sa najprv dohrá.
  landing:
    en: Only the cell where a move or a placing ends counts, and not one to which a rule then sends the piece.
    sk: Ráta sa len políčko, kde sa skončí ťah alebo nasadenie, nie to, kam figúrku potom pošle nejaké pravidlo.
  # The move is asked for, so that all the game's rules of landing hold for it.
  onward: |
    remember $rule_used as truth per turn
    after throw do set $rule_used to false
    $lands and cell of piece is target and not $rule_used
      do set $rule_used to true, ask player to move piece $way
  usual:
    en: It is a move like any other, and comes once for each throw. If it is not allowed, the piece stays. The
      game's own special cells come first.
    sk: Je to ťah ako každý iný a hrá sa raz za hod. Ak nie je dovolený, figúrka zostáva stáť. Prednosť majú
      zvláštne políčka samotnej hry.

blanks:
  face: {sort: throw}
  cells:
    sort: cells
    within: route
    most: 3
    label: {en: these cells, sk: tieto políčka}
    marked: {en: a cell marked, sk: políčko so znakom}
    legend: {en: $legend, sk: $legend}

groups:
  - heading: {en: Throws, sk: Hody}
    sentences:
      - id: throw-again
        needs: {has: [throw]}
        says:
          en: After a throw of $face, throw again.
          sk: Keď padne $face, hádže sa znova.
        ruling:
          en: That holds even if the throw cannot be played, but not if a rule ends the turn at once.
          sk: Platí to, aj keď sa hod nedá zahrať, nie však vtedy, keď nejaké pravidlo ťah ihneď ukončí.
        runs_first: true
        law: |
          after throw when throw is $face do throw again
          when stuck and throw is $face do throw again
        examples:
          - on: snakes-and-ladders
            from: turn=red s5=red.counter
            play: roll:6 s5-s11
            to_act: red
          - on: royal-ur
            blanks: {face: 0}
            play: roll:0
            to_act: white

      - id: throw-misses-turn
        needs: {has: [throw]}
        terms:
          event: after throw when throw is $face
        says:
          en: Whoever throws $face misses their next turn.
          sk: Komu padne $face, stojí jedno kolo.
        ruling: {en: $missed, sk: $missed}
        runs_first: true
        law: $misses
        examples:
          - on: royal-ur
            blanks: {face: 0}
            play: roll:0 roll:1 stone@d3
            to_act: black

  - heading: {en: Special cells, sk: Zvláštne políčka}
    sentences:
      - id: landing
        needs: {has: [throw, route]}
        terms:
          event: $lands
        blanks:
          cells:
            sort: cells
            within: route
            most: 12
            label: {en: these cells, sk: tieto políčka}
            marked: {en: a cell marked, sk: políčko so znakom}
            legend: {en: $effect, sk: $effect}
          effect:
            default: throw-again
            choices:
              - value: throw-again
                label: {en: throws again, sk: hádže znova}
                law: $event do throw again
              - value: miss-turn
                label: {en: misses a turn, sk: stojí jedno kolo}
                law: $misses
                ruling: {en: $missed, sk: $missed}
        says:
          en: Whoever lands on $cells $effect.
          sk: Kto stúpi na $cells, $effect.
        ruling: {en: $landing, sk: $landing}
        law: $effect
        examples:
          - on: royal-ur
            blanks: {cells: c1}
            play: roll:2 stone@c1
            to_act: white

      - id: landing-moves
        needs: {has: [throw, route]}
        terms:
          way: by $direction $count
          legend: {en: $count $direction, sk: o $count $direction}
        blanks:
          count: {sort: number, numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], default: 3}
          direction:
            default: back
            choices:
              - {value: forward, label: {en: forward, sk: dopredu}, law: advance}
              - {value: back, label: {en: back, sk: dozadu}, law: retreat}
        says:
          en: A piece that lands on $cells goes $count $count(cell|cells) $direction.
          sk: Figúrka, ktorá stúpi na $cells, ide o $count $count(políčko|políčka|políčok) $direction.
        ruling: {en: $usual, sk: $usual}
        law: $onward
        examples:
          - on: snakes-and-ladders
            blanks: {cells: s11}
            from: turn=red s6=red.counter
            play: roll:5 s6-s11
            only: s11-s8

      - id: jump
        needs: {has: [throw, route]}
        terms:
          way: to $to in route
          legend: {en: jump from here, sk: odtiaľto sa skáče}
        blanks:
          to:
            sort: cells
            within: route
            most: 1
            sign: "◎"
            label: {en: this cell, sk: toto políčko}
            marked: {en: the cell of the same colour marked, sk: políčko rovnakej farby so znakom}
            legend: {en: jump to here, sk: sem sa skáče}
        says:
          en: A piece that lands on $cells jumps to $to.
          sk: Figúrka, ktorá stúpi na $cells, skočí na $to.
        ruling: {en: $usual, sk: $usual}
        law: $onward
        examples:
          - on: snakes-and-ladders
            blanks: {cells: s11, to: s40}
            from: turn=red s6=red.counter
            play: roll:5 s6-s11
            only: s11-s40

      - id: closed-cells
        needs: {has: [grid], lacks: [route]}
        blanks:
          cells:
            sort: cells
            most: 4
            label: {en: these cells, sk: tieto políčka}
            marked: {en: a cell marked, sk: políčko so znakom}
            legend: {en: no landing, sk: zákaz stúpiť}
        says:
          en: No piece may be moved or placed onto $cells.
          sk: Na $cells sa nesmie potiahnuť ani položiť žiadna figúrka.
        ruling:
          en: If a player has no move, and no other rule decides, the game is drawn.
          sk: Ak hráč nemá ťah a nerozhodne iné pravidlo, hra sa končí remízou.
        draws_if_stuck: true
        law: forbid play when target is in $cells
        examples:
          - on: chess
            blanks: {cells: e4}
            refused: e2-e4

  - heading: {en: Beginning and ending, sk: Začiatok a koniec}
    sentences:
      - id: reach-cells
        needs: {has: [grid], lacks: [route]}
        blanks:
          kind: {sort: kind}
          cells:
            sort: cells
            most: 12
            label: {en: these cells, sk: tieto políčka}
            marked: {en: a cell marked, sk: políčko so znakom}
            legend: {en: goal, sk: cieľ}
        says:
          en: When the $kind reaches $cells, its player wins.
          sk: Keď sa $kind dostane na $cells, vyhráva hráč, ktorému patrí.
        ruling:
          en: It must be moved or placed there.
          sk: Hráč tam musí figúrku potiahnuť alebo položiť.
        law: after play own $kind when target is in $cells do win
        examples:
          - on: chess
            blanks: {kind: pawn, cells: e4}
            play: e2-e4
            result: {white: 1, black: 2}

      - id: first-player
        blanks:
          colour: {sort: player}
        says:
          en: $colour begins.
          sk: Začína $colour.
        law: before game do for each everybody where it is owner of $colour do give turn to it
        examples:
          - on: royal-ur
            to_act: black

      - id: turn-limit
        blanks:
          count: {sort: number, numbers: [20, 40, 60, 100, 200, 500], default: 100}
        says:
          en: After $count turns, the game is drawn.
          sk: Po $count ťahoch sa hra končí remízou.
        ruling:
          en: The turns of all the players count.
          sk: Rátajú sa ťahy všetkých hráčov spolu.
        law: |
          remember $rule_turns as number
          after turn do set $rule_turns to $rule_turns + 1
          draw when $rule_turns >= $count
        examples:
          - on: royal-ur
            blanks: {count: 20}
            play: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
            result: {white: 1, black: 1}
