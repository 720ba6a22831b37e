format: 1
title: Človeče on a ring of 400
extends: clovece
options:
  side: {default: 100, max: 100}
overturns: all
