version: 1
op: slice_decrease
extends: movement
# What x[i] makes: paddle.slice cannot drop an axis.
call: legacy.slice(Input=x, axes=axes, starts=starts, ends=ends, infer_flags=infer_flags, decrease_axis=decrease_axis) -> Out
pir: {pd_op.slice: {x: input}}

let:
  at: [0, -1]

inputs:
  x: {shape: {ranks: [2, 1, 4]}}

attrs:
  axes: {expr: "[[0]] + ([[1], [0, x.rank - 1]] if x.rank > 1 else [])"}
  starts: {is: "[at] * len(axes)"}
  ends: {is: "[at + 1 or 2**31 - 1] * len(axes)"}
  infer_flags: {is: "[1] * len(axes)"}
  decrease_axis: {expr: "unique([axes, axes[-1:]])"}

require:
  # These only say whether a size may be inferred.
  - infer_flags[0] == infer_flags[-1]

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  - {x: {dtype: float32, shape: [3, 4]}, axes: [0, 1], starts: [2, 0], ends: [3, 1]}
