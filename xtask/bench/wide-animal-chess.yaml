format: 1
title: Animal chess on 676 squares
extends: animal-chess
options:
  size: {default: 26, values: [26]}
overturns: all
