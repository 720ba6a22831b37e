format: 1
title: Chess with drops
extends: chess
equipment:
  reserves: [hand]
  fen:
    castling: rights
    letters: {K: h1, Q: a1, k: h8, q: a8}
    en_passant: skipped
    halfmoves: clock
    fullmoves: move_number
    promoted: raised
    pockets: hand
  still_impossible: [kings, stray_pawn, exposed_king]
  impossible:
    king_in_hand:
      when: any hand king
      because: {en: a king is never in hand, sk: kráľ nikdy nie je v zásobe}
remove: [dead-position]
add:
  - name: drops
    text: A captured piece changes sides, and may be put on an empty square. A promoted one is a pawn again.
    before: capturing
    law: |
      remember raised as pieces
      after move when occupant is in raised do change occupant to pawn
      after move pawn when piece is not pawn do set raised to [raised, piece]
      after capture do send captured to hand, change captured to player
      allow place hand on empty
      forbid place pawn when target is in rank [1, 8]
      forbid place when afterwards in_check
    examples:
      - play: 1. e4 d5 2. exd5 {The queen takes back.} Qxd5
        legal: P@e4 Nc3
        refused: P@e1 Ke3
      - from: 3Q~k3/8/8/8/8/8/8/4K3[N] b - - 0 1
        play: Kxd8
        then: hand=white.knight,black.pawn
