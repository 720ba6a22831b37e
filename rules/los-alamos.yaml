format: 1
extends: chess
equipment:
  grid: {files: 6, ranks: 6}
  zones: {dark: null, last_row: row 6}
  pieces: {bishop: null}
  fen: {halfmoves: clock, fullmoves: move_number}
setup:
  king: row 1 file 4
  queen: row 1 file 3
  rook: row 1 file [1, 6]
  bishop: null
  knight: row 1 file [2, 5]
remove: [bishop, double-step, en-passant, castling]
replace:
  - name: promotion
    law: promote pawn to [queen, rook, knight] when target is in last_row
  - name: repetition
    law: |
      remember positions
      draw when repetitions >= 5
  - name: dead-position
    law: draw when no standing except king
