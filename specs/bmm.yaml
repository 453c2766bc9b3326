version: 1
op: bmm
extends: matrix_product
call: paddle.bmm
pir: pd_op.bmm

inputs:
  x: {shape: [[batch, rows, inner], [batch, 1, inner], [1, rows, inner], [batch, rows, 1]]}
  y: {shape: {expr: "[[x.shape[0], x.shape[2], n] for n in [columns, 1]]"}}

cases:
  - {x: {dtype: float64, shape: [2, 3, 4]}, y: {shape: [2, 4, 5]}}
  - {x: {shape: [0, 3, 4]}, y: {shape: [0, 4, 5]}}
