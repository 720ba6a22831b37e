format: 1
title: Three men on a lawn
equipment:
  colours: [white, black]
  grid: {files: 3, ranks: 3}
  pieces:
    man: {count: 3, letter: M}
rules:
  - name: placing
    text: Each player has three men, and first puts them one by one on empty squares.
    law: allow place man on empty
  - name: shifting
    text: When all 3 of your men are on the lawn, you move one of them each turn to an empty square next to it, straight or diagonally.
    law: allow move man by step around when target is empty and no own waiting man
  - name: winning
    text: Three in a line win, whether they got there by placing or by moving.
    law: after play when line of target is 3 do win
  - name: blocked
    text: A player who is blocked misses the turn.
    law: when stuck do end turn
