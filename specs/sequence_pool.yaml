version: 1
op: sequence_pool
extends: sequences
call: legacy.sequence_pool(X=x, pooltype=pooltype, pad_value=pad_value, is_test=is_test) -> Out, MaxIndex [:1]
pir: pd_op.sequence_pool

let:
  # An empty sequence gives pad_value.
  shortest: [1, 0]
  levels: [1, 2]

inputs:
  x: {shape: [[rows, 1], [rows, width], [rows, 2, 3]], lod: {sequences: [1, 4], shortest: shortest, levels: levels}}

attrs:
  pooltype: [AVERAGE, SUM, SQRT, MAX, FIRST, LAST]
  pad_value: [0.0, 1.5]
  is_test: true
