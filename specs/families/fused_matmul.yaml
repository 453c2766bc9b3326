# A fusion around the product of x and weight.
version: 1
extends: fusion
pir: pd_op.matmul

dims:
  rows: {min: 1, opt: 3, max: 5}

inputs:
  x: {dtype: float32, shape: [[rows, 6], [batch, rows, 6]]}
  weight: {dtype: float32, shape: [[6, 4]], form: parameter}
