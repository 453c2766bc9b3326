version: 1
op: matmul
extends: matrix_product
call: paddle.matmul
pir: pd_op.matmul

let:
  # The batch axes of each operand; null makes it a vector.
  left: {expr: "[None, [], [batch], [1], [3, batch]]"}
  right: {expr: "[None, [], [batch], [3, 1]]"}

inputs:
  x: {shape: {is: "[inner] if left is None else left + ([inner, rows] if transpose_x else [rows, inner])"}}
  y: {shape: {is: "[inner] if right is None else right + ([columns, inner] if transpose_y else [inner, columns])"}}

attrs:
  transpose_x: [false, true]
  transpose_y: [false, true]

cases:
  - {x: {dtype: float64}, left: [], right: []}
  - {x: {dtype: int32}, left: [], right: []}
  - {x: {dtype: int64}, left: [], right: []}
