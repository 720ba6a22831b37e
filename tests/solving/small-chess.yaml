format: 1
title: Chess on sixteen squares
extends: los-alamos
equipment:
  grid: {files: 4, ranks: 4}
setup: {king: {white: a1, black: d4}, rook: {white: b1}, queen: null, knight: null, pawn: null}
