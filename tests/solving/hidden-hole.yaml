format: 1
title: A chase with a hole in its rules
extends: chase.yaml
add:
  - name: hole
    text: No hunter stands on file d, though nothing keeps them from it. The third repetition draws.
    law: |
      always no standing hunter in file 4
      remember positions
      draw when repetitions >= 3
