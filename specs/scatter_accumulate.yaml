version: 1
op: scatter_accumulate
extends: row_scatter
call: paddle.scatter
pir: pd_op.scatter

let:
  zeros: [false, true]

inputs:
  index: {edges: [0, 0, "-size if negative else None", "-1 if negative else size - 1"]}
  updates: {values: {range: ["-1 if zeros else 1", "1 if zeros else 9"]}, edges: ["0 if zeros else None"]}

attrs:
  overwrite: false
