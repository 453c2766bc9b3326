version: 1
op: take_along_axis
extends: indexed
call: paddle.take_along_axis(x, index, axis, broadcast)
pir: {pd_op.take_along_axis: {x: arr, index: indices}}

let:
  along: "[axis]"
  ones: [false, true]

inputs:
  x: {dtype: [float32, int32, int64], shape: {ranks: [1, 2, 3]}}
  index: {shape: {is: "[picks if k == axis % x.rank else 1 if ones else n for k, n in enumerate(x.shape)]"}}

attrs:
  axis: {axis_of: x}
  broadcast: [true, false]

skip:
  - when: broadcast and ones and any([moves and k != axis % x.rank for k, moves in enumerate(x.dynamic)])
    kind: reference
    reason: Paddle 3.3.1 broadcasts a dynamic size and a 1 to 1, and raises.
