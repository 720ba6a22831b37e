# A game on a grid: ways to move, promotion, questions, looking ahead, history and FEN.
format: 1
extends: base
title: The field
options:
  reward: {default: rook, values: [rook, horse]}
  patience: {default: 30, min: 2, max: 99}
requires:
  - {that: patience >= size - 3, because: A wider board needs more time.}
equipment:
  pieces:
    ghost: null
    rook: {letter: R, count: 2}
    horse: {letter: H, count: 1}
    frog: {letter: F}
    snake: {letter: S}
  marks:
    throne: {paint: "#e0b040", sign: "*"}
  fen:
    castling: unmoved
    letters: {K: e1, k: a5}
    en_passant: skipped
    halfmoves: clock
    fullmoves: round
setup:
  rook: row 1 column 5
  horse: row 1 column 4
  frog: row 1 column 1
  snake: row 1 column 2
words:
  ghost: null
remove: haunting
replace:
  - {name: king, id: 3, text: The king goes one square.}
  - name: pawn
    text: A pawn steps forward, at first by two squares, and captures aslant. A waiting one joins a free file.
    law: |
      allow move pawn by step forward when target is empty
      allow move pawn by step forward diagonal when target holds enemy
      remember skipped as cell
      after move do set skipped to if piece is pawn then passed else nothing
      allow move pawn by jump 2 forward
        when row of origin is 2 and every [passed, target] is empty
      allow place pawn on empty row 2
      forbid place when any own pawn in file (file of target)
    examples:
      - {play: a2-a4, then: skipped=a3}
      - from: turn=white a1=white.king e5=black.king b3=white.pawn b4=black.pawn a4=black.pawn reserve=white.pawn
        legal: b3-a4 pawn@a2 pawn@e2
        refused: b3-b4 b3-c4 b3-b5 pawn@b2 pawn@c3
add:
  - id: 4
    name: rook
    text: A rook slides straight. Until it has moved it may also go to the throne.
    law: |
      allow move rook by slide orthogonal
      remember unmoved as cells from [e1, a5]
      after move do set unmoved to unmoved except [origin, target]
      allow move rook in unmoved to throne
    examples:
      - from: turn=white a1=white.king e1=white.rook e3=black.pawn b5=black.king
        legal: e1-e2 e1-e3 e1-b1 e1-c3
        refused: e1-e4 e1-a1 e1-d2
      - {from: turn=white a1=white.king e1=white.rook b5=black.king, play: e1-c3, then: unmoved=a5}
      - {from: 1k3/5/5/5/K3R w k - 0 1, refused: e1-c3}

  - name: horse
    text: A horse goes a square straight and a square aslant, over an empty square; or it leaps 1 and 3.
    law: |
      allow move horse by step orthogonal then step outward when every passed is empty
      allow move horse by leap 1 3
    examples:
      - from: turn=white a1=white.horse a2=white.pawn e1=white.king e5=black.king
        legal: a1-c2 a1-b4 a1-d2
        refused: a1-b3 a1-b1

  - name: frog
    text: A frog lands just behind the first piece in line, or beside it.
    law: |
      allow move frog by seek orthogonal then step onward
      allow move frog by seek diagonal then step across
    examples:
      - from: turn=white a1=white.frog a4=black.pawn c3=white.king e5=black.king
        legal: a1-a5 a1-b4 a1-d2
        refused: a1-a4 a1-d4 a1-a2

  - name: snake
    text: A snake winds over its own pawns, or slides aslant over its own pieces.
    law: |
      allow move snake by roam orthogonal over own pawn
      allow move snake by slide backward diagonal over own
    examples:
      - from: turn=white a3=white.snake a2=white.pawn b2=white.pawn e1=white.king e5=black.king
        legal: a3-a4 a3-a1 a3-b1 a3-c2 a3-c1
        refused: a3-a5 a3-d2 a3-c3

  - name: promotion
    text: On the far row a pawn may become the reward. One that does may then take off an enemy pawn.
    law: |
      promote pawn to [pawn, reward] when target is in far_row
      after move pawn when piece is not pawn do ask player to remove enemy pawn or pass
    examples:
      - from: turn=white a4=white.pawn a1=white.king e3=black.king
        legal: a4-a5 a4-a5=rook
        refused: a4-a5=horse
      - set: {reward: horse}
        from: turn=white a4=white.pawn a1=white.king e3=black.king d4=black.pawn
        play: a4-a5=horse
        only: remove:d4 pass
        then: a5=white.horse

  - name: throne
    text: Whoever brings the king to the throne lets the opponent place a rook, and then gets one for a frog.
    law: |
      after move king when target is throne
        do ask opponent to place enemy rook on empty enemy far_row when file of target > 3
        or pass when count of enemy standing > 2, change own frog to rook
    examples:
      - from: turn=white c2=white.king b2=white.frog a5=black.king reserve=black.rook
        play: c2-c3
        to_act: black
        only: rook@d1 rook@e1
        then: turn=white b2=white.frog
      - from: turn=white c2=white.king b2=white.frog a5=black.king reserve=black.rook
        play: [c2-c3, rook@d1]
        then: turn=black d1=black.rook b2=white.rook

  - name: check
    text: Nobody leaves their king under attack, nor moves it aslant past an attacked square in front of it.
    law: |
      define in_check as any enemy can move to own king
      forbid play when afterwards in_check
      forbid move king when row of target > row of origin and file of target is not file of origin
        and supposing piece on step forward from origin then in_check
      always count of own king is 1
    examples:
      - from: turn=white a1=white.king b5=black.rook e5=black.king
        only: a1-a2
      - from: turn=white a1=white.king b3=black.pawn e5=black.king
        only: a1-b1

  - name: mate
    text: With no move, a player in check loses, and any other draws.
    law: |
      when stuck and in_check do lose
      when stuck do draw
    examples:
      - from: turn=black a1=white.king b3=black.king e4=black.rook
        play: e4-e1
        result: {black: 1, white: 2}
      - from: turn=black a1=white.king c2=black.king e3=black.rook b4=black.pawn
        play: b4-b3
        result: {white: 1, black: 1}

  - name: patience
    text: Too many moves with no capture are a draw, and so is a position that stands for the third time.
    before: capturing
    law: |
      remember clock as number
      remember round as number from 1
      remember positions with unmoved, any choice has target is skipped
      after move do set clock to clock + 1
      after move black do set round to round + 1
      after capture do set clock to 0, forget positions
      draw when clock >= patience or repetitions is 3
    examples:
      - {from: 4k/5/5/5/K4 b - b3 7 9, then: clock=7 round=9 skipped=b3 unmoved=}
      - {from: 4k/5/5/p4/K4 w - - 7 9, play: a1-a2 e5-e4, then: clock=1 round=10}
      - {set: {patience: 2}, from: 4k/5/5/5/K4 w, play: a1-a2 e5-e4, result: {white: 1, black: 1}}
      - {from: 4k/5/5/5/K4 w -, play: a1-a2 e5-e4 a2-a1 e4-e5 a1-a2 e5-e4 a2-a1, to_act: black}
      - {from: 4k/5/5/5/K4 w -, play: a1-a2 e5-e4 a2-a1 e4-e5 a1-a2 e5-e4 a2-a1 e4-e5, result: {white: 1, black: 1}}
