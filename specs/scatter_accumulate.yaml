version: 1
op: scatter_accumulate
extends: row_scatter
call: paddle.scatter
pir: pd_op.scatter

inputs:
  index: {edges: [0, 0, "-size if negative else None", "-1 if negative else size - 1"]}

attrs:
  overwrite: false
