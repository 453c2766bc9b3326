version: 1
op: mv
extends: matrix_product
call: paddle.mv(x, y)
pir: {pd_op.mv: {y: vec}}

inputs:
  x: {shape: [[rows, inner], [1, inner], [rows, 1]]}
  y: {shape: {is: "[x.shape[1]]"}}

cases:
  - {x: {dtype: float64, shape: [3, 4]}}
  - {x: {shape: [0, 4]}}
