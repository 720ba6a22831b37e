format: 1
extends: chess
title: {en: Los Alamos chess, sk: Šach z Los Alamos}
about:
  en: Chess on 6 by 6 squares, with no bishops, castling or double step. It was made small for an
    early computer.
  sk: Šach na 6 × 6 poliach bez strelcov, rošády a dvojkroku pešiaka. Zmenšili ho pre jeden z prvých
    počítačov.
credit:
  en: Devised in 1956 by Paul Stein and Mark Wells for the computer MANIAC I at Los Alamos.
  sk: V roku 1956 ho pre počítač MANIAC I v Los Alamos navrhli Paul Stein a Mark Wells.

equipment:
  grid: {files: 6, ranks: 6}
  zones: {dark: null, last_row: row 6}
  pieces: {bishop: null}
  fen: {halfmoves: clock, fullmoves: move_number}
  still_impossible: [kings, pocket, stray_pawn, exposed_king, triple_check, undiscovered_check, opposite_checks]
  impossible:
    seventh_pawn:
      when: count of own pawn > 6 or count of enemy pawn > 6
      because: {en: a side has more than six pawns, sk: jedna strana má viac ako šesť pešiakov}
setup:
  king: row 1 file 4
  queen: row 1 file 3
  rook: row 1 file [1, 6]
  bishop: null
  knight: row 1 file [2, 5]

words: {bishop: null}

remove: [bishop, double-step, en-passant, castling]

replace:
  - name: promotion
    text:
      en: A pawn that reaches the far rank becomes a queen, a rook or a knight, as its player
        chooses.
      sk: Pešiak, ktorý dôjde na posledný rad, sa podľa hráčovej voľby mení na dámu, vežu alebo
        jazdca.
    law: promote pawn to [queen, rook, knight] when target is in last_row
    examples:
      - from: 6/1P4/6/5k/6/K5 w - - 0 1
        legal: b5-b6=queen b5-b6=rook b5-b6=knight
        refused: b5-b6
  - name: repetition
    text:
      en: The game is drawn when a position stands for the fifth time, with the same player to move.
      sk: Partia sa končí remízou, keď sa po piaty raz objaví tá istá pozícia s tým istým hráčom na
        ťahu.
    law: |
      remember positions
      draw when repetitions >= 5
  - name: dead-position
    text:
      en: The game is drawn when only the two kings are left.
      sk: Partia sa končí remízou, keď na šachovnici zostanú len králi.
    law: draw when no standing except king
    examples:
      - from: turn=white a1=white.king b2=black.pawn f6=black.king
        play: a1-b2
        result: {white: 1, black: 1}
