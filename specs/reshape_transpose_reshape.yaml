# shuffle_channel_detect_pass, which looks for ShuffleNet's way to mix channels.
version: 1
op: reshape_transpose_reshape
extends: fusion
call: |
  y = paddle.transpose(paddle.reshape(x, split), perm)
  out = paddle.reshape(y, joined)
  if shared: out = [out, y]
  return out
pir: pd_op.transpose

dims: {height: {min: 2, opt: 4, max: 5}}
let: {groups: [1, 2, 3], first: [0, -1]}

inputs:
  x: {dtype: float32, shape: [[batch, 6, 4, 2]]}

attrs:
  split: {is: "[first, groups, 6 // groups, 4, 2]"}
  perm: [[0, 2, 1, 3, 4]]
  joined: {is: "[first, 6, 4, 2]"}

cases:
  - {groups: 2, shared: true}
  - {groups: 2, perm: [0, 1, 2, 3, 4]}
  - {groups: 2, perm: [0, 2, 1, 4, 3]}
  - {groups: 2, joined: [-1, 6, 2, 4]}
  - {split: [-1, 2, 2, 6, 2], joined: [-1, 4, 6, 2]}
  - {x: {shape: [batch, 6, height, 2]}, split: [0, 2, 3, -1, 2], joined: [0, 6, -1, 2], case: {mode: dynamic}}
