version: 1
op: slice
extends: sliced
call: paddle.slice(x, axes, starts, ends)
pir: {pd_op.slice: {x: input}}

let:
  bounds: {expr: "[[0, 1], [size // 2, size], [-2, -1], [-99, 2], [0, -99], [1, 2**31 - 1], [-1, 2**63 - 1], [2, 1], [99, 100]]"}
  kept: len(range(size)[starts[0]:ends[0]])

attrs:
  axes: {expr: "[[0], [-1]] + ([[2, 0]] if x.rank > 2 else [])"}
  starts: {is: "[bounds[0], 1][:len(axes)]", form: [literal, feed, items], dtype: [int32, int64]}
  ends: {is: "[bounds[1], 3][:len(axes)]", form: [literal, feed], dtype: int64}
