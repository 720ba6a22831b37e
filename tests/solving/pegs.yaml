format: 1
title: Peg solitaire
equipment:
  colours: [red]
  grid: {files: 4, ranks: 3}
  pieces: {peg: {count: 11}}
setup: {peg: {red: cells except a1}}
rules:
  - name: jumping
    text: A peg jumps over another, and takes it off. Leave two pegs to win.
    law: |
      allow move peg by jump 2 orthogonal when target is empty and every passed holds own
        do capture top of passed
      after move when count of standing is 2 do win
      when stuck do lose
