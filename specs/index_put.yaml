version: 1
op: index_put
extends: movement
call: paddle._C_ops.index_put(x, indices, value, accumulate)
pir: pd_op.index_put

dims:
  rows: {min: 7, opt: 8, max: 9}
  width: {min: 1, opt: 3, max: 5}
  picks: {min: 1, opt: 4, max: 7}

let:
  # The shapes of the indices, which broadcast.
  layout: {expr: "[[[4]], [[0]]] if x.rank == 1 else [[[2, 3]], [[4], [4]], [[4, 1], [2]]]"}
  target: broadcast_shape(layout[0], layout[-1]) + x.shape[len(layout):]
  negative: [false, true]

inputs:
  x: {dtype: [float32, int32, bool], shape: [[rows], [rows, 7, width]]}
  indices:
    count: {is: len(layout)}
    dtype: [int64, int32]
    shape: {is: "layout[item]"}
    form: [feed, parameter]
    # Which of two values overwrites an element is not defined, so none is named twice, from either end.
    values: {range: ["-x.shape[item] if negative else 0", "-1 if negative else x.shape[item] - 1"], distinct: true}
  value: {dtype: {same_as: x}, shape: {expr: "unique([target, [], target[-1:]])"}}

attrs:
  accumulate: false

require:
  # There must be enough distinct indices on each axis.
  - picks <= min(x.shape[:len(layout)])

# A number of indices that is dynamic or large takes a loop, which is slow to build, so few cases have one.
cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  - {x: {dtype: float32, shape: [rows, 7, width]}, layout: [[4], [4]], indices: {shape: [picks], form: feed}, value: {shape: [picks, width]}, case: {mode: dynamic}}
