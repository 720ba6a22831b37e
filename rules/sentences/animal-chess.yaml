# Sentences for the animal chess and its variants. docs/sentences.md describes the format.
games:
  animal-chess: {}

needs:
  has: [grid]
  zones: [corners, man_start, dog_start]
  kinds: [man]

terms:
  # The game itself never leaves a player without a move, so it has no rule for that.
  stuck: when stuck do draw
  drawn:
    en: If a player has no move, and no other rule decides, the game is drawn.
    sk: Ak hráč nemá ťah a nerozhodne iné pravidlo, hra sa končí remízou.

blanks:
  kind: {sort: kind, default: dog}
  # The man must be able to capture and be captured, or the game could not end.
  animal: {sort: kind, except: [man], default: dog}
  # A longer move could capture the other man on the first turn of the smallest board.
  count: {sort: number, numbers: [2, 3, 4], default: 3}
  mode:
    default: instead
    choices:
      - value: instead
        label: {en: instead of its usual move, sk: namiesto svojho obvyklého ťahu}
        law: |
          waive allow in $kind
          $stuck
        ruling: {en: $drawn, sk: $drawn}
      - value: also
        label: {en: as well as its usual move, sk: popri svojom obvyklom ťahu}
        law: ""
  # So few squares cannot cut the smallest board in two.
  cells:
    sort: cells
    except: [corners, man_start, dog_start]
    most: 5
    label: {en: these squares, sk: tieto políčka}
    marked: {en: a square marked, sk: políčko so znakom}
    legend: {en: $legend, sk: $legend}
  effect:
    default: move-again
    choices:
      - value: move-again
        label: {en: moves again, sk: ťahá ešte raz}
        law: |
          remember $rule_used as truth per turn
          $event and not $rule_used do set $rule_used to true, play again
        ruling:
          en: Any piece may make that move. It comes once in a turn.
          sk: Potiahnuť smie ktoroukoľvek figúrkou. Takýto ťah navyše má najviac raz za kolo.
      - value: miss-turn
        label: {en: misses a turn, sk: stojí jedno kolo}
        law: |
          remember $rule_misses as truth per player
          $event do set $rule_misses to true
          before turn when $rule_misses do set $rule_misses to false, end turn

groups:
  - heading: {en: Moves, sk: Ťahy}
    sentences:
      - id: jumps
        blanks:
          kind: {sort: kind_with_paragraph, default: dragon}
          # A leap passes nothing, so no `forbid` of the dragon or the zebra can cancel it.
          direction:
            default: straight
            choices:
              - value: straight
                label: {en: straight, sk: rovno}
                law: allow move $kind by leap $count 0
              - value: diagonal
                label: {en: diagonally, sk: šikmo}
                law: allow move $kind by leap $count $count
              - value: any
                label: {en: straight or diagonally, sk: rovno alebo šikmo}
                law: |
                  allow move $kind by leap $count 0
                  allow move $kind by leap $count $count
        says:
          en: The $kind jumps $count squares $direction, $mode.
          sk: $kind skáče o $count $count(políčko|políčka|políčok) $direction, $mode.
        ruling:
          en: It jumps exactly so far, over anything.
          sk: Skáče presne tak ďaleko, a to ponad čokoľvek.
        amends: [$kind]
        law: |
          $direction
          $mode
        examples:
          - from: turn=red d4=red.dragon d5=red.dog e1=red.man d8=blue.man
            legal: d4-d7 d4-a4 d4-d1
            refused: d4-f4 d4-g7
          - blanks: {count: 2, direction: any, mode: also}
            from: turn=red d4=red.dragon d5=red.dog e1=red.man d8=blue.man
            legal: d4-d6 d4-f4 d4-f6
          - on: animal-chess-zoo
            blanks: {kind: zebra}
            from: turn=red d4=red.zebra d5=red.dog e1=red.man d8=blue.man
            legal: d4-d7

      - id: runs
        blanks:
          kind: {sort: kind_with_paragraph, default: camel}
          direction:
            default: straight
            choices:
              - {value: straight, label: {en: straight, sk: rovno}, law: orthogonal}
              - {value: diagonal, label: {en: diagonally, sk: šikmo}, law: diagonal}
              - {value: any, label: {en: straight or diagonally, sk: rovno alebo šikmo}, law: around}
        says:
          en: The $kind runs up to $count squares $direction, $mode.
          sk: $kind beží najviac o $count $count(políčko|políčka|políčok) $direction, $mode.
        ruling:
          en: It goes no further than the first piece in its way.
          sk: Dôjde najďalej po prvú figúrku, ktorá stojí v ceste.
        amends: [$kind]
        law: |
          allow move $kind by slide $direction when distance <= $count
          $mode
        examples:
          - from: turn=red d4=red.camel c4=red.dog e1=red.man h8=blue.man
            legal: d4-d5 d4-d7 d4-g4
            refused: d4-h4 d4-b4

      - id: steps
        blanks:
          kind: {sort: kind_with_paragraph, default: dog}
          way:
            default: any
            choices:
              - value: any
                label: {en: steps a square in any direction, sk: chodí o políčko ktorýmkoľvek smerom}
                law: step around
              - value: straight
                label: {en: steps a square straight, sk: chodí o políčko rovno}
                law: step orthogonal
              - value: diagonal
                label: {en: steps a square diagonally, sk: chodí o políčko šikmo}
                law: step diagonal
              - value: knight
                label: {en: leaps like a knight in chess, sk: skáče ako jazdec v šachu}
                law: leap 1 2
        says:
          en: The $kind $way, $mode.
          sk: $kind $way, $mode.
        amends: [$kind]
        law: |
          allow move $kind by $way
          $mode
        examples:
          - blanks: {way: knight}
            from: turn=red d4=red.dog e1=red.man h8=blue.man
            legal: d4-e6
            refused: d4-e5

      - id: no-retreat
        says:
          en: The $kind never goes back towards its own side.
          sk: $kind nikdy necúva k svojej strane šachovnice.
        ruling:
          en: It still returns from a corner. $drawn
          sk: Z rohu sa vracia ako obyčajne. $drawn
        amends: [$kind]
        law: |
          forbid move $kind when row of target < row of origin
          $stuck
        examples:
          - from: turn=blue d4=blue.dog a2=red.man h7=blue.man
            legal: d4-e3
            refused: d4-e5

  - heading: {en: Capturing, sk: Vyraďovanie}
    sentences:
      - id: cannot-capture
        needs: {paragraphs: [return]}
        says:
          en: The $animal cannot capture.
          sk: $animal nesmie vyraďovať.
        ruling:
          en: It stays on a corner if an opponent stands where it would return. $drawn
          sk: Ak by sa z rohu malo toto zvieratko vrátiť na protihráča, zostáva v rohu. $drawn
        amends: [capturing]
        law: |
          forbid move $animal when target holds enemy
          waive after move in return when piece is $animal and man_start holds enemy
          $stuck
        examples:
          - from: turn=red d4=red.dog e5=blue.camel e1=red.man d8=blue.man
            refused: d4-e5
          - from: turn=red b2=red.dog e1=blue.camel h4=red.man d8=blue.man
            play: b2-a1
            then: a1=red.dog e1=blue.camel

      - id: cannot-be-captured
        needs: {paragraphs: [return]}
        says:
          en: The $animal cannot be captured.
          sk: $animal sa nedá vyradiť.
        ruling:
          en: A piece that would return onto it stays on the corner. It can still be taken as the price of a
            corner. $drawn
          sk: Figúrka, ktorá by sa na toto zvieratko mala vrátiť z rohu, zostáva v rohu. Odobrať ho za cudzí roh
            sa dá aj naďalej. $drawn
        amends: [capturing]
        law: |
          forbid move when target holds enemy $animal
          waive after move in return when man_start holds enemy $animal
          $stuck
        examples:
          - from: turn=red d4=red.man e5=blue.dog d8=blue.man
            refused: d4-e5
          - from: turn=red b2=red.man e1=blue.dog d8=blue.man
            play: b2-a1
            then: a1=red.man e1=blue.dog

      - id: must-capture
        says:
          en: If the $kind can capture, it must.
          sk: Ak $kind môže niekoho vyradiť, musí to urobiť.
        ruling:
          en: The threat of a return from a corner does not count.
          sk: Vyradenie návratom z rohu sa neráta.
        amends: [capturing]
        law: prefer move $kind when target holds enemy
        examples:
          - from: turn=red d4=red.dog e5=blue.camel e1=red.man d8=blue.man
            only: d4-e5

      - id: capturing
        terms:
          # The price of a corner is a `remove`, whose origin is its target.
          event: after capture when origin is not target
        says:
          en: Whoever captures an animal $effect.
          sk: Kto vyradí zvieratko, $effect.
        ruling:
          en: An animal that is taken as the price of a corner does not count.
          sk: Zvieratko odobraté za cudzí roh sa neráta.
        amends: [turns]
        law: $effect
        examples:
          - from: turn=red d4=red.dog e5=blue.camel f6=blue.dog e1=red.man a7=blue.man
            play: d4-e5 e5-f6
            to_act: blue
          - from: turn=red b2=red.man e1=blue.dog d8=blue.man
            play: b2-a1
            to_act: red
          - from: turn=red g2=red.dog c3=red.horse e3=red.man d8=blue.man
            play: g2-h1 remove:c3
            to_act: blue

  - heading: {en: Special squares, sk: Zvláštne políčka}
    sentences:
      - id: landing
        terms:
          event: after play when target is in $cells
          legend: {en: $effect, sk: $effect}
        says:
          en: Whoever lands on $cells $effect.
          sk: Kto stúpi na $cells, $effect.
        amends: [turns]
        law: $effect
        examples:
          - blanks: {cells: e2 e3}
            play: e1-e2 e2-e3
            to_act: blue
          - blanks: {cells: e2, effect: miss-turn}
            play: e1-e2 d8-d7 d7-d6
            to_act: red

      - id: closed-cells
        terms:
          legend: {en: no landing, sk: zákaz stúpiť}
        says:
          en: No piece may land on $cells.
          sk: Na $cells nesmie stúpiť žiadna figúrka.
        ruling:
          en: A piece may still pass over such a square. $drawn
          sk: Prejsť ponad také políčko sa smie. $drawn
        law: |
          forbid play when target is in $cells
          $stuck
        examples:
          - blanks: {cells: e2}
            legal: e1-f2
            refused: e1-e2

      - id: safe-cells
        blanks:
          cells:
            sort: cells
            except: [man_start]
            most: 5
            label: {en: these squares, sk: týchto políčkach}
            marked: {en: a square marked, sk: políčku so znakom}
            legend: {en: safe square, sk: bezpečné políčko}
        says:
          en: An animal that stands on $cells cannot be captured.
          sk: Zvieratko, ktoré stojí na $cells, sa nedá vyradiť.
        ruling:
          en: The man is not safe there. The animal can still be taken as the price of a corner. $drawn
          sk: Panáčika políčko nechráni. Odobrať zvieratko za cudzí roh sa dá aj naďalej. $drawn
        amends: [capturing]
        law: |
          forbid move when target is in $cells and target holds (enemy except man)
          $stuck
        examples:
          - blanks: {cells: e5}
            from: turn=red d4=red.dog e5=blue.camel e1=red.man d8=blue.man
            refused: d4-e5
          - blanks: {cells: e5}
            from: turn=red d4=red.dog e5=blue.man e1=red.man
            legal: d4-e5

  - heading: {en: Beginning and winning, sk: Začiatok a výhra}
    sentences:
      - id: reach-cells
        terms:
          legend: {en: goal, sk: cieľ}
        blanks:
          kind: {sort: kind, default: man}
        says:
          en: When the $kind reaches $cells, its player wins.
          sk: Keď $kind dôjde na $cells, vyhráva hráč, ktorému patrí.
        amends: [winning]
        law: after play $kind when target is in $cells do win
        examples:
          - blanks: {cells: d5 e4}
            from: turn=red e3=red.man d8=blue.man
            play: e3-e4
            result: {red: 1, blue: 2}

      - id: reach-far-row
        needs: {options: [size]}
        says:
          en: When the $kind reaches the opponent's first row, its player wins.
          sk: Keď $kind dôjde do protihráčovho prvého radu, vyhráva hráč, ktorému patrí.
        ruling:
          en: The game ends before any corner takes effect.
          sk: Hra sa končí skôr, než by sa uplatnil roh.
        before: winning
        amends: [winning]
        law: after move $kind when row of target is size do win
        examples:
          - from: turn=blue b2=blue.dog h4=red.man d8=blue.man
            play: b2-a1
            result: {blue: 1, red: 2}

      - id: capture-wins
        says:
          en: When the $animal is captured, its player loses.
          sk: Keď zo šachovnice vypadne $animal, prehráva hráč, ktorému patrí.
        ruling:
          en: So it is when the opponent takes it as the price of a corner.
          sk: Platí to, aj keď protihráč toto zvieratko odoberie za cudzí roh.
        amends: [winning]
        law: after capture when captured is $animal do win
        examples:
          - from: turn=red d4=red.man e5=blue.dog d8=blue.man
            play: d4-e5
            result: {red: 1, blue: 2}
          - from: turn=red g2=red.dog e3=red.man d8=blue.man
            play: g2-h1 remove:h1
            result: {blue: 1, red: 2}

      - id: head-start
        blanks:
          colour: {sort: colour, default: red}
          animal: {sort: kind, except: [man, dog], default: horse}
          cells:
            sort: cells
            except: [corners, man_start, dog_start]
            most: 1
            label: {en: this square, sk: tomto políčku}
            marked: {en: the square marked, sk: políčku so znakom}
            legend: {en: "head start: $animal", sk: "náskok: $animal"}
        says:
          en: $colour begins with the $animal already on $cells.
          sk: "$colour má náskok: $animal stojí od začiatku na $cells."
        amends: [set-up]
        law: before game do send one of $colour waiting $animal to one of empty $cells
        examples:
          - blanks: {cells: b1}
            then: b1=red.horse
