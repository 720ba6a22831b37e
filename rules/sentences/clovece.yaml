# Sentences for the Človeče games and Ludo. docs/sentences.md describes the format.
games:
  clovece:
    entry: waive sixes when $rule_used and piece is waiting
  clovece-classic: {}
  ludo:
    goal: centre
    into: {en: into the centre, sk: do stredu}
    ending: after arrival when target is in centre and $enough do send own pawn in ring to reserve, finish

needs:
  has: [throw]
  zones: [ring, start, home]
  kinds: [pawn]

terms:
  goal: home
  into: {en: home, sk: do domčeka}
  entry: ""
  # Pawns that stayed on the ring would hold others down for ever.
  ending: |
    after arrival when target is in home and $enough and not play_on do win
    after arrival when target is in home and $enough
      do send (own standing except (own in home)) to reserve, finish
  once: |
    remember $rule_used as truth per turn
    after throw do set $rule_used to false
  # The move is asked for, so that all the rules of landing hold for it. It comes once for each throw, since two
  # such rules could otherwise pass a pawn to and fro for ever.
  onward: |
    $once
    $event and cell of piece is target and not $rule_used
      do set $rule_used to true, ask player to move piece $way
  usual:
    en: It is a move like any other, and comes once for each throw. If it is not allowed, the pawn stays.
    sk: Je to ťah ako každý iný a hrá sa raz za hod. Ak nie je dovolený, figúrka zostáva stáť.
  enters: |
    $once
    $entry
    $event and not $rule_used
      do set $rule_used to true, ask player to place pawn on start
  entered:
    en: That happens once for each throw, if a pawn waits and may land on its start cell.
    sk: Platí to raz za hod, ak nejaká figúrka čaká a smie stúpiť na svoje štartovacie políčko.
  misses: |
    remember $rule_misses as number per player
    $event do set $rule_misses to $rule_misses + 1
    before turn when $rule_misses > 0 do set $rule_misses to $rule_misses - 1, end turn
  missed:
    en: The turn that has begun is played to its end first.
    sk: Začatý ťah sa najprv dohrá.
  again:
    en: The new throw belongs to the same turn. Two reasons to throw again give only one throw.
    sk: Nový hod patrí k tomu istému ťahu. Aj keď je naň viac dôvodov, hádže sa len raz.
  lands: after play when target is in $cells
  landing:
    en: Entering counts as landing.
    sk: Platí to aj pri nasadení.

blanks:
  # No sentence takes away the 1, without which a pawn may never get home, or the 6, which enters it.
  face: {sort: throw, except: [1, 6], default: 4}
  count: {sort: number, numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 20], default: 3}
  # So few cells cannot close the ring to every throw.
  cells:
    sort: cells
    within: ring
    except: [start]
    most: 4
    label: {en: these cells, sk: tieto políčka}
    marked: {en: a cell marked, sk: políčko so znakom}
    legend: {en: $legend, sk: $legend}
  effect:
    default: throw-again
    choices:
      - value: throw-again
        label: {en: throws again, sk: hádže znova}
        law: $event do throw again
        ruling: {en: $again, sk: $again}
      - value: enter
        label: {en: enters a pawn, sk: nasadí figúrku}
        law: $enters
        ruling: {en: $entered, sk: $entered}
      - value: miss-turn
        label: {en: misses a turn, sk: stojí jedno kolo}
        law: $misses
        ruling: {en: $missed, sk: $missed}

groups:
  - heading: {en: Throws, sk: Hody}
    sentences:
      - id: throw-again
        blanks:
          face: {sort: throw, except: [6], default: 5}
        says:
          en: After a throw of $face, throw again.
          sk: Keď padne $face, hádže sa znova.
        ruling:
          en: That holds even if the throw cannot be played. $again
          sk: Platí to, aj keď sa hod nedá zahrať. $again
        before: entering
        amends: [lost-throw]
        law: |
          after throw when throw is $face do throw again
          when stuck and throw is $face do throw again
        examples:
          - from: turn=red t3=red.pawn
            play: roll:5 t3-t8
            to_act: red
          - text: It uses up none of the tries.
            from: turn=red
            play: roll:5 roll:5 roll:5 roll:5
            to_act: red

      - id: throw-counts-as
        blanks:
          count: {sort: number, numbers: [1, 6, 7, 8, 9, 10, 12, 20], default: 8}
        says:
          en: A throw of $face counts as $count.
          sk: Keď padne $face, ráta sa to ako $count.
        amends: [moving]
        law: after throw when throw is $face do set throw to $count
        examples:
          - from: turn=red t3=red.pawn
            play: roll:4
            only: t3-t11
          - blanks: {count: 6}
            from: turn=red
            play: roll:4 pawn@t0
            to_act: red

      - id: throw-ends-turn
        says:
          en: A throw of $face is not played, and ends the turn.
          sk: Keď padne $face, hod prepadá a ťah sa končí.
        ruling:
          en: Any tries that are left are lost too.
          sk: Prepadajú aj prípadné ďalšie pokusy.
        amends: [moving, tries]
        law: after throw when throw is $face do end turn
        examples:
          - from: turn=red t3=red.pawn places=green:1,yellow:2
            play: roll:4
            to_act: blue

      - id: may-go-back
        blanks:
          face: {sort: throw, default: 1}
        says:
          en: With a throw of $face, a pawn on the ring may also go backwards.
          sk: Keď padne $face, figúrka na dráhe smie ísť aj dozadu.
        ruling:
          en: It never goes behind its start cell. A player who has no other move must make this one.
          sk: Za svoje štartovacie políčko cúvnuť nemôže. Kto nemá iný ťah, musí zahrať tento.
        amends: [moving]
        law: allow move pawn in ring by retreat throw when throw is $face
        examples:
          - from: turn=red t3=red.pawn
            play: roll:1
            only: t3-t2 t3-t4

      - id: must-go-back
        needs: {paragraphs: [moving]}
        says:
          en: With a throw of $face, a pawn goes backwards instead.
          sk: Keď padne $face, ťahá sa namiesto dopredu dozadu.
        ruling:
          en: Only a pawn on the ring does so, and never behind its start cell. If none can, the throw is lost.
          sk: Cúva len figúrka na dráhe, a nikdy nie za svoje štartovacie políčko. Ak nemôže žiadna, hod prepadá.
        law: |
          waive allow in moving when throw is $face
          allow move pawn in ring by retreat throw when throw is $face
        examples:
          - from: turn=red t2=red.pawn t7=red.pawn
            play: roll:4
            only: t7-t3

      - id: too-many-sixes
        blanks:
          count: {sort: number, numbers: [2, 3, 4], default: 3}
        says:
          en: If $count sixes come in a row, the last is not played, and the turn ends.
          sk: Ak padnú $count šestky za sebou, posledná prepadá a ťah sa končí.
        amends: [sixes]
        law: |
          remember $rule_sixes as number per turn
          after throw do set $rule_sixes to if throw is 6 then $rule_sixes + 1 else 0
          after throw when $rule_sixes is $count do end turn
        examples:
          - from: turn=red places=green:1,yellow:2
            play: roll:6 pawn@t0 roll:6 t0-t6 roll:6
            to_act: blue

  - heading: {en: Entering, sk: Nasadzovanie}
    sentences:
      - id: enter-on
        blanks:
          face: {sort: throw, except: [6], default: 1}
        says:
          en: A throw of $face enters a pawn too.
          sk: Figúrka sa dá nasadiť, aj keď padne $face.
        ruling:
          en: The other rules of entering hold as ever. It earns no new throw.
          sk: Ostatné pravidlá nasadzovania platia ako vždy. Nový hod za to nie je.
        amends: [entering]
        law: allow place pawn on start when throw is $face
        examples:
          - from: turn=red
            play: roll:1
            only: pawn@t0

      - id: enter-first-freely
        says:
          en: A player with no pawn on the ring enters with any throw.
          sk: Kto nemá na dráhe žiadnu figúrku, nasadzuje za hocijaký hod.
        ruling:
          en: The other rules of entering hold as ever.
          sk: Ostatné pravidlá nasadzovania platia ako vždy.
        amends: [entering]
        law: allow place pawn on start when no own in ring
        examples:
          - from: turn=red red4=red.pawn
            play: roll:3
            only: pawn@t0
          - from: turn=red t3=red.pawn
            play: roll:3
            only: t3-t6

      - id: tries
        only: [clovece-classic, ludo]
        blanks:
          count: {sort: number, numbers: [2, 3, 4, 5, 6], default: 3}
        says:
          en: A player with no pawn on the ring has $count tries to enter.
          sk: Kto nemá na dráhe žiadnu figúrku, má na nasadenie $count $count(pokus|pokusy|pokusov).
        ruling:
          en: A pawn must be waiting. The tries end as soon as a throw can be played.
          sk: Nejaká figúrka musí čakať. Pokusy sa končia, len čo sa dá hod zahrať.
        before: lost-throw
        amends: [lost-throw]
        law: |
          remember $rule_misses as number per turn
          after play do set $rule_misses to $count
          when stuck and any own waiting and no own in ring and $rule_misses + 1 < $count
            do set $rule_misses to $rule_misses + 1, throw again
        examples:
          - from: turn=red
            play: roll:1 roll:2
            to_act: red
          - from: turn=red places=green:1,yellow:2
            play: roll:1 roll:2 roll:3
            to_act: blue

  - heading: {en: Special cells, sk: Zvláštne políčka}
    sentences:
      - id: landing
        terms:
          event: $lands
        blanks:
          cells:
            sort: cells
            within: ring
            most: 12
            label: {en: these cells, sk: tieto políčka}
            marked: {en: a cell marked, sk: políčko so znakom}
            legend: {en: $effect, sk: $effect}
        says:
          en: Whoever lands on $cells $effect.
          sk: Kto stúpi na $cells, $effect.
        ruling: {en: $landing, sk: $landing}
        law: $effect
        examples:
          - text: With a 6 there is one throw, not two.
            blanks: {cells: t0}
            from: turn=red places=green:1,yellow:2
            play: roll:6 pawn@t0 roll:1 t0-t1
            to_act: blue
          - blanks: {cells: t5 t15}
            from: turn=red t3=red.pawn
            play: roll:2 t3-t5
            to_act: red
          - blanks: {cells: t5, effect: enter}
            from: turn=red t3=red.pawn
            play: roll:2 t3-t5
            only: pawn@t0
          - blanks: {cells: t0, effect: miss-turn}
            from: turn=red t20=blue.pawn places=green:1,yellow:2
            play: roll:6 pawn@t0 roll:1 t0-t1 roll:1 t20-t21 roll:1 t21-t22
            to_act: red

      - id: landing-moves
        terms:
          event: $lands
          way: by $direction $count
          legend: {en: $count $direction, sk: o $count $direction}
        blanks:
          direction:
            default: back
            choices:
              - value: forward
                label: {en: forward, sk: dopredu}
                law: advance
              - value: back
                label: {en: back, sk: dozadu}
                law: retreat
                ruling:
                  en: No pawn goes behind its start cell.
                  sk: Za svoje štartovacie políčko figúrka cúvnuť nemôže.
        says:
          en: A pawn that lands on $cells goes $count $count(cell|cells) $direction.
          sk: Figúrka, ktorá stúpi na $cells, ide o $count $count(políčko|políčka|políčok) $direction.
        ruling: {en: $usual, sk: $usual}
        law: $onward
        examples:
          - blanks: {cells: t5 t2}
            from: turn=red t3=red.pawn places=green:1,yellow:2
            play: roll:2 t3-t5 t5-t2
            to_act: blue
          - text: A 6 still earns its throw, and the cells work again.
            blanks: {cells: t9 t14, direction: forward}
            from: turn=red t3=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
            play: roll:6 t3-t9 t9-t12 roll:2 t12-t14
            only: t14-t17
          - on: clovece
            blanks: {cells: t5}
            from: turn=red t3=red.pawn t2=blue.pawn t5=green.pawn
            play: roll:2 t3-t5 t5-t2
            then: t2=blue.pawn/red.pawn t5=green.pawn
          - on: [clovece, clovece-classic]
            blanks: {cells: t5}
            from: turn=red t3=red.pawn t2=red.pawn
            play: roll:2 t3-t5
            to_act: blue

      - id: landing-back
        terms:
          # On a board of another size the cell may be a start, and entering must stay possible.
          event: after move when target is in $cells
          way: to start
          legend: {en: back $place, sk: späť $place}
        blanks:
          place:
            default: start
            choices:
              - value: start
                label: {en: to its start cell, sk: na svoj štart}
                law: $onward
                ruling: {en: $usual, sk: $usual}
              - value: wait
                label: {en: to wait, sk: medzi čakajúce}
                law: $event and cell of piece is target do send piece to reserve
        says:
          en: A pawn that lands on $cells goes back $place.
          sk: Figúrka, ktorá stúpi na $cells, sa vracia $place.
        law: $place
        examples:
          - blanks: {cells: t5}
            from: turn=red t3=red.pawn
            play: roll:2 t3-t5
            only: t5-t0
          - blanks: {cells: t5, place: wait}
            from: turn=red t3=red.pawn
            play: roll:2 t3-t5
            then: t3= t5=

      - id: jump
        terms:
          event: $lands
          way: to $to in route
          legend: {en: jump from here, sk: odtiaľto sa skáče}
        blanks:
          to:
            sort: cells
            within: ring
            most: 1
            sign: "◎"
            label: {en: this cell, sk: toto políčko}
            marked: {en: the cell of the same colour marked, sk: políčko rovnakej farby so znakom}
            legend: {en: jump to here, sk: sem sa skáče}
        says:
          en: A pawn that lands on $cells jumps to $to.
          sk: Figúrka, ktorá stúpi na $cells, skočí na $to.
        ruling:
          en: $usual The pawn goes on from there, which may be nearer to its home or further away.
          sk: $usual Odtiaľ pokračuje ďalej, či už to má do domčeka bližšie, alebo ďalej.
        law: $onward
        examples:
          - blanks: {cells: t5, to: t25}
            from: turn=red t3=red.pawn
            play: roll:2 t3-t5
            only: t5-t25
          - on: [clovece-classic, ludo]
            blanks: {cells: t5, to: t25}
            from: turn=red t3=red.pawn t25=blue.pawn
            play: roll:2 t3-t5 t5-t25
            then: t25=red.pawn
          - on: ludo
            text: Red's route does not have this cell, so it could never leave.
            blanks: {cells: t5, to: t51}
            from: turn=red t3=red.pawn
            play: roll:2 t3-t5
            to_act: green

      - id: safe-cells
        blanks:
          cells:
            sort: cells
            within: ring
            most: 12
            label: {en: these cells, sk: týchto políčkach}
            marked: {en: a cell marked, sk: políčku so znakom}
            legend: {en: safe cell, sk: bezpečné políčko}
        says:
          en: No opponent may land on a pawn that stands on $cells.
          sk: Na figúrku, ktorá stojí na $cells, nesmie súper stúpiť.
        ruling:
          en: $landing The pawn may still be passed.
          sk: $landing Preskočiť sa taká figúrka smie.
        amends: [knocking-out, stacking]
        law: forbid play when target is in $cells and target holds enemy
        examples:
          - blanks: {cells: t0 t5}
            from: turn=red t3=red.pawn t9=red.pawn t5=blue.pawn
            play: roll:2
            only: t9-t11
          - blanks: {cells: t0 t5}
            from: turn=red t9=red.pawn t0=blue.pawn
            play: roll:6
            only: t9-t15

      - id: closed-cells
        terms:
          legend: {en: no landing, sk: zákaz stúpiť}
        says:
          en: No pawn may land on $cells.
          sk: Na $cells nesmie stúpiť žiadna figúrka.
        amends: [moving]
        law: forbid move when target is in $cells
        examples:
          - blanks: {cells: t5}
            from: turn=red t3=red.pawn t4=red.pawn
            play: roll:2
            only: t4-t6

      - id: stop-cells
        terms:
          legend: {en: stop, sk: zastávka}
        says:
          en: No pawn may pass $cells without landing there first.
          sk: Cez $cells sa nedá prejsť bez zastavenia.
        ruling:
          en: It takes an exact throw to land there.
          sk: Treba tam stúpiť presným hodom.
        amends: [moving, passing]
        law: forbid move when any passed in $cells
        examples:
          - blanks: {cells: t5}
            from: turn=red t2=red.pawn t3=red.pawn
            play: roll:3
            only: t2-t5

      - id: trap
        terms:
          legend: {en: trap, sk: pasca}
        blanks:
          face: {sort: throw, default: 6}
        says:
          en: A pawn that lands on $cells leaves only with a throw of $face.
          sk: Figúrka, ktorá stúpi na $cells, odíde, až keď padne $face.
        ruling:
          en: It is free if that throw would take it off the ring, since it might never leave otherwise.
          sk: Ak by ju taký hod odviedol z dráhy, pasca pre ňu neplatí, lebo by v nej mohla zostať navždy.
        amends: [moving]
        law: |
          define $rule_exit as route at progress of piece + $face
          forbid move when origin is in $cells and throw is not $face and $rule_exit is in ring
        examples:
          - blanks: {cells: t5}
            from: turn=red t5=red.pawn t9=red.pawn
            play: roll:2
            only: t9-t11
          - blanks: {cells: t5}
            from: turn=red t5=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
            play: roll:6
            only: t5-t11
          - on: [clovece, clovece-classic]
            blanks: {cells: t39}
            from: turn=red t39=red.pawn
            play: roll:1
            only: t39-red1

  - heading: {en: Meeting other pawns, sk: Stretnutia figúrok}
    sentences:
      - id: capturing
        terms:
          event: after play when occupant is enemy and target is not in $goal
        says:
          en: Whoever lands on an opponent's pawn $effect.
          sk: Kto stúpi na súperovu figúrku, $effect.
        ruling: {en: $landing, sk: $landing}
        law: $effect
        examples:
          - from: turn=red t3=red.pawn t5=blue.pawn
            play: roll:2 t3-t5
            to_act: red
          - blanks: {effect: enter}
            from: turn=red t3=red.pawn t5=blue.pawn
            play: roll:2 t3-t5
            only: pawn@t0

      - id: capturing-moves
        terms:
          event: after play when occupant is enemy
          way: by advance $count
        says:
          en: A pawn that lands on an opponent then goes $count $count(cell|cells) further.
          sk: Figúrka, ktorá stúpi na súperovu, ide potom ešte o $count $count(políčko|políčka|políčok) ďalej.
        ruling: {en: $landing $usual, sk: $landing $usual}
        law: $onward
        examples:
          - from: turn=red t9=red.pawn t0=blue.pawn
            play: roll:6 pawn@t0
            only: t0-t3

      - id: no-passing
        blanks:
          whose:
            default: opponent
            choices:
              - {value: opponent, label: {en: an opponent's pawn, sk: súperovu figúrku}, law: enemy}
              - {value: own, label: {en: their own pawn, sk: vlastnú figúrku}, law: own}
              - {value: any, label: {en: another pawn, sk: inú figúrku}, law: anything}
        says:
          en: On the ring, nobody may pass $whose.
          sk: Na dráhe nesmie nikto preskočiť $whose.
        ruling:
          en: In a stack, the top pawn counts.
          sk: Ak stoja figúrky na sebe, rozhoduje vrchná.
        amends: [moving, passing]
        law: forbid move when any passed ring holds $whose
        examples:
          - from: turn=red t3=red.pawn t9=red.pawn t4=blue.pawn
            play: roll:2
            only: t9-t11

      - id: spare-last-pawns
        blanks:
          count: {sort: number, numbers: [1, 2, 3], default: 1}
        says:
          en: Nobody may land on an opponent who has at most $count $count(pawn|pawns) on the ring.
          sk: Nikto nesmie stúpiť na súpera, ktorý má na dráhe najviac $count $count(figúrku|figúrky|figúrok).
        ruling: {en: $landing, sk: $landing}
        amends: [knocking-out, stacking]
        law: |
          define $rule_theirs as pawn in ring where owner of it is owner of occupant
          forbid play when target is in ring and target holds enemy and count of $rule_theirs <= $count
        examples:
          - from: turn=red t3=red.pawn t9=red.pawn t5=blue.pawn t11=green.pawn t30=green.pawn
            play: roll:2
            only: t9-t11

      - id: duty
        blanks:
          duty:
            default: capture
            choices:
              - value: capture
                label: {en: land on an opponent's pawn, sk: stúpiť na súperovu figúrku}
                law: prefer play when target holds enemy and target is not in $goal
              - value: home
                label: {en: move a pawn into its home, sk: vojsť figúrkou do domčeka}
                law: prefer move when target is in home and origin is not in home
        says:
          en: Whoever can $duty must do so.
          sk: Kto môže $duty, musí to urobiť.
        ruling:
          en: The game's own duties come first.
          sk: Prednosť majú povinnosti z pravidiel hry.
        amends: [must-move]
        law: $duty
        examples:
          - from: turn=red t3=red.pawn t9=red.pawn t5=blue.pawn
            play: roll:2
            only: t3-t5
          - on: [clovece, clovece-classic]
            blanks: {duty: home}
            from: turn=red t3=red.pawn t38=red.pawn
            play: roll:2
            only: t38-red1

  - heading: {en: Beginning and winning, sk: Začiatok a výhra}
    sentences:
      - id: homecoming
        terms:
          event: after move when target is in $goal and origin is not in $goal
        says:
          en: Whoever brings a pawn $into $effect.
          sk: Kto dovedie figúrku $into, $effect.
        law: $effect
        examples:
          - on: [clovece, clovece-classic]
            from: turn=red t38=red.pawn
            play: roll:3 t38-red2
            to_act: red
          - on: [clovece, clovece-classic]
            from: turn=red red1=red.pawn
            play: roll:1 red1-red2
            to_act: blue
          - on: ludo
            from: turn=red red5=red.pawn
            play: roll:1 red5-c1
            to_act: red

      - id: win-early
        terms:
          enough: count of own pawn in $goal >= $count
        blanks:
          count: {sort: pieces, default: 2}
        says:
          en: It is enough to bring $count $count(pawn|pawns) $into to win.
          sk: Na výhru stačí doviesť $into $count $count(figúrku|figúrky|figúrok).
        ruling:
          en: If the others play on, that player's pawns leave the ring.
          sk: Ak ostatní hrajú ďalej, figúrky tohto hráča z dráhy odchádzajú.
        amends: [winning]
        law: $ending
        examples:
          - on: [clovece, clovece-classic]
            from: turn=red t38=red.pawn red4=red.pawn t7=blue.pawn/red.pawn
            play: roll:3 t38-red2
            then: places=red:1 t7=blue.pawn
          - on: [clovece, clovece-classic]
            set: {play_on: false}
            from: turn=red t38=red.pawn red4=red.pawn
            play: roll:3 t38-red2
            result: {red: 1, blue: 2, green: 2, yellow: 2}
          - on: clovece
            set: {players: 2}
            from: turn=red t38=red.pawn green4=green.pawn
            play: roll:3 t38-red2
            result: {red: 1, blue: 2}
          - on: ludo
            from: turn=red red5=red.pawn c1=red.pawn
            play: roll:1 red5-c1
            then: places=red:1

      - id: head-start
        only: [clovece, clovece-classic]
        blanks:
          colour: {sort: colour, default: red}
        says:
          en: $colour begins with a pawn already home.
          sk: $colour začína s jednou figúrkou už v domčeku.
        ruling:
          en: It stands on the furthest free cell. It is never the only pawn that is left.
          sk: Stojí na najvzdialenejšom voľnom políčku. Nikdy to nie je posledná figúrka, ktorá zostáva.
        amends: [set-up]
        law: |
          define $rule_room as count of empty $colour home
          before game when $rule_room > 1 do send one of $colour waiting to $colour home at $rule_room
        examples:
          - then: red4=red.pawn red3=
          - on: clovece
            set: {pieces: 1}
            then: red1=

      - id: first-player
        blanks:
          colour: {sort: player}
        says:
          en: $colour begins.
          sk: Začína $colour.
        amends: [set-up]
        law: before game when any $colour do give turn to owner of $colour
        examples:
          - blanks: {colour: blue}
            to_act: blue
          - set: {players: 3}
            on: [clovece, clovece-classic]
            blanks: {colour: yellow}
            to_act: red
