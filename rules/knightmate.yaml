format: 1
extends: chess
equipment:
  zones: {dark: null}
  pieces:
    knight: null
    commoner: {letter: M}
setup:
  knight: null
  commoner: row 1 file [2, 7]
remove: knight
replace:
  - name: king
    law: allow move king by leap 1 2
  - name: promotion
    law: promote pawn to [queen, rook, bishop, commoner] when target is in last_row
  - name: dead-position
    law: draw when no standing except king
add:
  - id: 6
    name: commoner
    text: commoner
    law: allow move commoner by step [orthogonal, diagonal]
