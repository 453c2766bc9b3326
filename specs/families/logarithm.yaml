# The logarithm, to some base.
version: 1
extends: unary_real

inputs:
  x:
    values: {range: [0, 9], extremes: true}
    edges: [-1, 0, 0.0001, 1, 60000, "2**40 if large else None"]
