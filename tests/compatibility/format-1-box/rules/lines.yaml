format: 1
title: Lines that bend, and moves that go over pieces
equipment:
  colours: [red, blue]
  tracks:
    rim: {cells: 8, prefix: r, loop: true}
    hub: {cells: 1, prefix: h}
  lines: [rim, r1 h1 r5, r3 h1 r7]
  links:
    tunnel: ["[r2, r4] to r8", r8 r6]
  pieces:
    fox: {count: 1}
    hen: {count: 5}
setup:
  fox: {red: r1, blue: r5}
  hen: {red: [r2, r8], blue: [r4, r6]}
rules:
  - name: hen
    text: A hen slides along a line, or takes a tunnel.
    law: |
      allow move hen by slide around when target is empty
      allow move hen by step tunnel when target is empty
    examples:
      - {from: turn=red r3=red.hen r5=blue.hen r1=blue.hen, only: r3-r2 r3-r4 r3-h1 r3-r7}
      - {from: turn=red r4=red.hen r5=blue.hen r3=blue.hen, only: r4-r8}
  - name: fox
    text: A fox steps, or jumps hens for as long as it can, and takes them.
    law: |
      allow move fox by step around when target is empty
      allow move fox by jump 2 around repeated to end over enemy hen do capture enemy in passed
      prefer move fox by least distance when any passed
    examples:
      - {from: turn=red r1=red.fox r2=blue.hen r4=blue.hen, only: r1-r5}
      - {from: turn=red r1=red.fox r2=blue.hen r4=blue.hen r8=blue.hen r6=blue.fox, only: r1-r7}
      - text: Two ways with the same ends.
        from: turn=red r3=red.fox h1=blue.hen r7=blue.fox r2=blue.hen r4=blue.hen r1=red.hen
        play: r3-r5
        then: r4= r5=red.fox r2=blue.hen
  - name: ending
    text: Three in a line win.
    law: |
      after move when line of target >= 3 do win
      when stuck do lose
    examples:
      - {from: turn=red r8=red.hen r1=red.hen r3=red.hen r5=blue.hen, play: r3-r2, result: {red: 1, blue: 2}}
