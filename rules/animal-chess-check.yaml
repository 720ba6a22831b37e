format: 1
extends: animal-chess
replace:
  - {name: lone-man, before: return}
  - {name: return, before: own-corner}
add:
  - name: check
    text: check
    law: |
      define in_check as any enemy can move to own man
      forbid move when afterwards in_check
  - name: mate
    text: mate
    law: |
      when stuck and in_check do lose
      when stuck do draw
