format: 1
extends: chess
equipment:
  zones: {dark: null}
  pieces:
    grasshopper: {letter: G}
  fen:
    castling: rights
    letters: {K: h1, Q: a1, k: h8, q: a8}
    halfmoves: clock
    fullmoves: move_number
setup:
  grasshopper: row 2
  pawn: row 3
remove: [double-step, en-passant]
replace:
  - name: repetition
    law: |
      remember positions with rights
      draw when repetitions >= 5
  - name: dead-position
    law: draw when no standing except king
add:
  - id: 6a
    name: grasshopper
    text: grasshopper
    law: |
      allow move grasshopper by seek [orthogonal, diagonal] then step onward
      widen promotions with grasshopper
