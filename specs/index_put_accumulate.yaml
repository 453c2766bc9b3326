version: 1
op: index_put_accumulate
extends: movement
call: paddle._C_ops.index_put(x, indices, value, accumulate)
pir: pd_op.index_put

dims:
  rows: {min: 1, opt: 3, max: 5}
  width: {min: 1, opt: 3, max: 4}
  picks: {min: 1, opt: 4, max: 40}

let:
  # The shapes of the indices, which broadcast.
  layout: {expr: "[[[4]], [[0]]] + ([[[4, 1], [2]]] if x.rank > 1 else [])"}
  target: broadcast_shape(layout[0], layout[-1]) + x.shape[len(layout):]

inputs:
  x: {dtype: [float32, int32, bool], shape: [[rows], [rows, 2, width]]}
  indices:
    count: {is: len(layout)}
    dtype: [int64, int32]
    shape: {is: "layout[item]"}
    values: {range: ["-x.shape[item]", "x.shape[item] - 1"]}
    edges: [0, 0, -1]
  value: {dtype: {same_as: x}, shape: {expr: "[target, []]"}}

attrs:
  accumulate: true

# A number of indices that is dynamic or large takes a loop, which is slow to build, so few cases have one.
cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  - {x: {dtype: float32, shape: [rows, 2, width]}, layout: [[4]], indices: {shape: [picks]}, value: {shape: [picks, 2, width]}, case: {mode: dynamic}}
  - {x: {dtype: int32, shape: [3]}, layout: [[4]], indices: {shape: [64]}, value: {shape: [64]}}
