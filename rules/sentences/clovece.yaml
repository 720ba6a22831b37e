games: {clovece: {}, clovece-classic: {}, ludo: {}}
groups:
  - heading: {en: Throws, sk: Hody}
    sentences:
      - id: throw-again
        blanks: {face: {sort: throw, except: [6], default: 5}}
        says:
          en: After a throw of $face, throw again.
          sk: Keď padne $face, hádže sa znova.
        before: entering
        law: |
          after throw when throw is $face do throw again
          when stuck and throw is $face do throw again
  - heading: {en: Cells, sk: Políčka}
    sentences:
      - id: landing
        blanks:
          cells:
            sort: cells
            within: ring
            most: 5
            label: {en: these cells, sk: tieto políčka}
            marked: {en: a cell marked, sk: políčko so znakom}
            legend: {en: $effect, sk: $effect}
          effect:
            choices:
              - value: throw-again
                label: {en: throws again, sk: hádže znova}
                law: after play when target is in $cells do throw again
              - value: miss-turn
                label: {en: misses a turn, sk: stojí jedno kolo}
                law: |
                  remember $rule_misses as number per player
                  after play when target is in $cells do set $rule_misses to $rule_misses + 1
                  before turn when $rule_misses > 0 do set $rule_misses to $rule_misses - 1, end turn
        says:
          en: Whoever lands on $cells $effect.
          sk: Kto stúpi na $cells, $effect.
        law: $effect
