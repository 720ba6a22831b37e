format: 1
title: Little draughts
equipment:
  colours: [white, black]
  grid: {files: 6, ranks: 6}
  zones:
    dark: cells where (file of it + rank of it) mod 2 is 0
  pieces:
    man: {letter: M}
    king: {letter: K}
setup:
  man: dark row [1, 2]
rules:
  - name: men
    text: Each side has six men. A man steps one square diagonally forward, to an empty square.
    law: allow move man by step forward diagonal when target is empty
  - name: kings
    text: A king steps one square diagonally, forwards or backwards, to an empty square.
    law: allow move king by step diagonal when target is empty
  - name: jumping
    text: Men and kings alike capture by jumping diagonally, in any of the 4 directions, over an enemy onto an empty square. There is only one jump in a turn.
    law: |
      allow move [man, king] by jump 2 diagonal when target is empty and any passed holds enemy
        do capture top of passed
  - name: duty
    text: If you can capture, you must.
    law: prefer move when any passed holds enemy
  - name: crowning
    text: A man that reaches the farthest row is crowned king.
    law: promote man to king when target is in rank 6
  - name: ending
    text: You lose if you have no move, or no pieces left.
    law: when stuck do lose
  - name: dull
    text: After 40 moves in a row without a capture (twenty by each player), the game is a draw.
    law: |
      remember calm as number
      after move when distance is 1 do set calm to calm + 1
      after capture do set calm to 0
      draw when calm >= 40
