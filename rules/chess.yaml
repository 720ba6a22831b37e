format: 1
equipment:
  colours: [white, black]
  grid: {files: 8, ranks: 8}
  zones:
    dark: cells where (file of it + rank of it) mod 2 is 0
    last_row: row 8
  pieces:
    king: {letter: K}
    queen: {letter: Q}
    rook: {letter: R}
    bishop: {letter: B}
    knight: {letter: N}
    pawn: {letter: P}
  fen:
    castling: rights
    letters: {K: h1, Q: a1, k: h8, q: a8}
    en_passant: skipped
    halfmoves: clock
    fullmoves: move_number
setup:
  king: row 1 file 5
  queen: row 1 file 4
  rook: row 1 file [1, 8]
  bishop: row 1 file [3, 6]
  knight: row 1 file [2, 7]
  pawn: row 2
rules:
  - id: 1
    name: capturing
    text: capturing
    law: |
      forbid move when target holds own
      after move when occupant is enemy do capture occupant
  - id: 2
    name: king
    text: king
    law: allow move king by step [orthogonal, diagonal]
  - id: 3
    name: queen
    text: queen
    law: allow move queen by slide [orthogonal, diagonal]
  - id: 4
    name: rook
    text: rook
    law: allow move rook by slide orthogonal
  - id: 5
    name: bishop
    text: bishop
    law: allow move bishop by slide diagonal
  - id: 6
    name: knight
    text: knight
    law: allow move knight by leap 1 2
  - id: 7
    name: pawn
    text: pawn
    law: |
      allow move pawn by step forward when target is empty
      allow move pawn by step forward diagonal when target holds enemy
  - id: 8
    name: double-step
    text: double-step
    law: allow move pawn by jump 2 forward when row of origin is 2 and target is empty and every passed is empty
  - id: 9
    name: en-passant
    text: en-passant
    law: |
      remember skipped as cell
      after move do set skipped to if piece is pawn then passed else nothing
      allow move pawn by step forward diagonal when target is skipped
        do capture top of step backward from target
  - id: 10
    name: promotion
    text: promotion
    law: |
      define promotions as [queen, rook, bishop, knight]
      promote pawn to promotions when target is in last_row
  - id: 11
    name: check
    text: check
    law: |
      define in_check as any enemy can move to own king
      forbid move when afterwards in_check
      always count of own king is 1
  - id: 12
    name: castling
    text: castling
    law: |
      remember rights as cells from [a1, h1, a8, h8]
      after move do set rights to rights except [origin, target]
      after move king do set rights to rights except row 1
      define castling_rook as own rook in rights where target is in between origin and it
      define way_is_clear as any castling_rook and every between origin and castling_rook is empty
      define way_is_safe as not in_check and not supposing piece on passed then in_check
      allow move king by jump 2 sideways when target is empty and way_is_clear and way_is_safe
        do send castling_rook to passed
  - id: 13
    name: mate
    text: mate
    law: |
      when stuck and in_check do lose
      when stuck do draw
  - id: 14
    name: seventy-five
    text: seventy-five
    before: capturing
    law: |
      remember clock as number
      remember move_number as number from 1
      after move black do set move_number to move_number + 1
      after move do set clock to clock + 1
      after move pawn do set clock to 0, forget positions
      after capture do set clock to 0, forget positions
      draw when clock >= 150
  - id: 15
    name: repetition
    text: repetition
    law: |
      define may_take_in_passing as skipped is not nothing and any choice has (piece is pawn and target is skipped)
      remember positions with rights, may_take_in_passing
      draw when repetitions >= 5
  - id: 16
    name: dead-position
    text: dead-position
    law: |
      define force as standing except king
      draw when count of force <= 1 and every force is [bishop, knight]
      draw when no force except bishop and (every force is in dark or no force is in dark)
