format: 1
title: Two ways between the same squares
equipment:
  colours: [white, black]
  grid: {files: 5, ranks: 5}
  lines: [orthogonal, a1 to e5]
  pieces:
    man: {count: 8}
setup:
  man: row 1
rules:
  - name: moving
    text: A man makes up to two steps, or jumps men and takes them.
    law: |
      allow move man by step around repeated up to 2 times while target is empty
      allow move man by jump 2 orthogonal repeated over enemy do capture enemy in passed
      prefer move when any passed
      when stuck do lose
    examples:
      - {from: turn=white a5=white.man, only: a5-a4 a5-b5 a5-a3 a5-b4 a5-c5}
      - from: turn=white a1=white.man b1=black.man c2=black.man a2=black.man b3=black.man
        legal: a1-c1/b1 a1-c1/a2 a1-c3/b1 a1-c3/a2 a1-a1
        refused: a1-c3
      - from: turn=white a1=white.man b1=black.man c2=black.man a2=black.man b3=black.man
        play: a1-c3/a2
        then: a2= b3= b1=black.man c2=black.man
