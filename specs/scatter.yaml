version: 1
op: scatter
extends: row_scatter
call: paddle.scatter
pir: pd_op.scatter

inputs:
  # Which of two updates overwrites a row is not defined, so no row is named twice, from either end.
  index: {values: {range: ["-size if negative else 0", "-1 if negative else size - 1"], distinct: true}}

attrs:
  overwrite: {values: [true], optional: true}

require:
  - prod(index.shape) <= size
