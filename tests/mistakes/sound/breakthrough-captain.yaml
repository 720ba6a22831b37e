format: 1
title: Breakthrough with captains
extends: breakthrough
equipment:
  pieces:
    captain: {letter: C}
setup:
  pawn: row [1, 2] except row 1 file [4, 5]
  captain: row 1 file [4, 5]
add:
  - name: captains
    text: The two middle pieces of your back row are captains. A captain steps one square in any direction, captures as it moves, and wins on the far row like a pawn.
    law: allow move captain by step around
  - name: leaderless
    text: If you capture both of your opponent's captains, you win at once.
    law: after capture when no enemy captain do win
