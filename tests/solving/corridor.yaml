format: 1
title: A walk to the end of a corridor
equipment:
  colours: [red, blue]
  grid: {files: 5, ranks: 1}
  pieces: {walker: {}}
setup: {walker: {red: c1}}
rules:
  - name: walking
    text: Red wins by reaching e1. Blue passes. The third repetition draws.
    law: |
      allow move walker by step orthogonal
      allow pass when player is blue
      after move when target is e1 do win
      remember positions
      draw when repetitions >= 3
