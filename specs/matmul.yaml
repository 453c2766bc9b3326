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

cases:
  - {x: {dtype: float64}, left: [], right: []}
  - {x: {dtype: int32}, left: [], right: []}
  - {x: {dtype: int64}, left: [], right: []}

targets:
  paddle-trt:
    skip:
      - {when: "'int' in x.dtype", kind: not_supported, reason: "The marker admits integers, which TensorRT cannot multiply as matrices."}
      - {when: turned and not (dot and transpose_x and transpose_y), kind: not_implemented, reason: "It transposes a vector, which then no longer fits."}
      - when: turned and case.mode == 'dynamic' and form.x == form.y
        kind: wrong_result
        reason: It transposes a vector of dynamic size, which may be found not to fit only at run time.
      - {when: dot and transpose_x and transpose_y, kind: wrong_result, reason: "It transposes both vectors, and gives their outer product."}
      - {when: x.rank == 1 < y.rank and not transpose_x, kind: wrong_result, reason: It keeps the axis of 1 that makes a matrix of the vector x.}
  onnx:
    skip:
      - {when: turned, kind: crash, reason: "To transpose a vector it swaps two axes, and writes out of bounds."}
  lite:
    skip:
      - {when: "'int' in x.dtype", kind: not_implemented, reason: Paddle writes no legacy program for integers.}
      - {when: x.dtype == 'float64', kind: wrong_result, reason: It reads float64 as float32.}
      - {when: dot and transpose_x == transpose_y, kind: wrong_result, reason: "The product of two vectors has shape [1]."}
      - {when: dot and transpose_x != transpose_y, kind: not_implemented, reason: It refuses two vectors of which one is transposed.}
      - when: x.rank == 1 and y.rank > 2 or x.rank > 2 and y.rank == 1 and transpose_x
        kind: not_implemented
        reason: It checks a vector against the wrong size of a stack of matrices.
      - {when: x.rank + y.rank == 3 and transpose_y, kind: wrong_result, reason: "With a matrix and a vector, it takes the wrong stride for a transposed y."}
      - when: min(x.rank, y.rank) > 2 and prod(x.shape[:-2]) != prod(y.shape[:-2])
        kind: crash
        reason: It aborts on broadcasting between two stacks of matrices.
