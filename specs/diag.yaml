version: 1
op: diag
extends: movement
call: paddle.diag
pir: pd_op.diag

dims:
  length: {min: 1, opt: 3, max: 6}
  rows: {min: 1, opt: 3, max: 6}
  columns: {min: 1, opt: 4, max: 5}

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: [[length], [], [rows, columns], [5, 2], [0], [0, 3]]
    # A product with a mask would spread these.
    edges: [inf, nan, "2**24 + 1 if 'int' in element else None"]

attrs:
  offset: {values: [1, -2, 7], optional: true}
  padding_value: {values: [-2.5], optional: true}

require:
  # The result has the square of this many elements.
  - length <= 1024
