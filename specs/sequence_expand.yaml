# Each sequence of x, or each row if it has no LoD, comes as many times as that sequence of y has items.
version: 1
op: sequence_expand
extends: sequences
call: legacy.sequence_expand(X=x, Y=y, ref_level=ref_level) -> Out
pir: pd_op.sequence_expand

let:
  x_levels: [0, 1]
  y_levels: [1, 2]
  shortest: [1, 0]

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: {expr: "[[rows if x_levels else 3] + rest for rest in [[1], [2, width]]]"}
    lod: {sequences: [3, 3], levels: x_levels}
  y: {dtype: float32, shape: [[rows, 1]], lod: {sequences: [3, 3], levels: y_levels, shortest: shortest}}

attrs:
  ref_level: [0, -1]

require:
  - case.precision == 'fp32'
  - ref_level == 0 or y_levels == 1
