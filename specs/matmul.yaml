version: 1
op: matmul
extends: matrix_product
call: paddle.matmul
pir: pd_op.matmul

let:
  # The batch axes of each operand; None makes it a vector, which Paddle never transposes.
  left: {expr: "[None, [], [batch], [1], [3, batch]]"}
  right: {expr: "[None, [], [batch], [3, 1]]"}
  turned: x.rank == 1 and transpose_x or y.rank == 1 and transpose_y
  dot: x.rank == y.rank == 1

inputs:
  x: {shape: {is: "[inner] if left is None else left + ([inner, rows] if transpose_x else [rows, inner])"}}
  y: {shape: {is: "[inner] if right is None else right + ([columns, inner] if transpose_y else [inner, columns])"}}

attrs:
  transpose_x: [false, true]
  transpose_y: [false, true]

require:
  - form.x == 'feed' or form.y == 'feed'
  - broadcasts(x.shape[:-2], y.shape[:-2])

cases:
  - {x: {dtype: float64}, left: [], right: []}
  - {x: {dtype: int32}, left: [], right: []}
  - {x: {dtype: int64}, left: [], right: []}
  - {x: {dtype: float32, shape: [4, 1], form: feed}, y: {shape: [1, 2], form: feed}, left: [], right: [], transpose_x: false, transpose_y: false}
  - {x: {dtype: float32, shape: [3, 2, 4], form: feed}, y: {shape: [3, 1, 4, 5], form: feed}, left: [], right: [], transpose_x: false, transpose_y: false}
