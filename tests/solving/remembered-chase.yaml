format: 1
title: A chase with a history, which makes the solver leave out its clock
extends: chase.yaml
replace:
  - name: counting
    text: A long game is drawn. So is the twentieth repetition, which the clock never allows.
    law: |
      remember quiet as number
      remember positions
      after move do set quiet to quiet + 1
      after move hunter when resets and target is b1 do set quiet to 0, forget positions
      draw when quiet >= limit or repetitions >= 20
