format: 1
title: A gamble that can be put off
options:
  wins_from: {default: 4, min: 4, max: 6, text: The lowest throw that wins.}
equipment:
  colours: [red, blue]
  grid: {files: 1, ranks: 1}
  pieces: {stone: {count: 1}}
  dice: {faces: 1 to 6, each_turn: false}
  choices: [delay, gamble]
rules:
  - name: gambling
    text: Red may gamble in any turn. A high throw wins, 1 and 2 lose, and the rest draw.
    law: |
      remember thrown as number per turn
      allow choose delay
      allow choose gamble when player is red do ask player to throw for thrown
      after choose when thrown >= wins_from do win
      after choose when thrown is 1 or thrown is 2 do lose
      after choose when thrown > 0 do draw
