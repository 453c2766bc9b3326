# operator_unsqueeze_onednn_fuse_pass
version: 1
op: op_unsqueeze
extends: fused_elementwise
call: |
  if first == 'transpose': y = paddle.transpose(x, [2, 0, 1][:x.ndim])
  else: y = paddle.multiply(x, other)
  out = paddle.unsqueeze(y, axis)
  if shared: out = [out, y]
  return out
pir: pd_op.unsqueeze

inputs:
  other: {when: first == 'multiply'}

attrs:
  first: [transpose, multiply]
  axis: [[0], [3], [-1], [1, 3], [2, 0]]

cases:
  - {axis: [0], shared: true}
  - {axis: [0], first: transpose, x: {dtype: int64}}
  - {axis: [0], first: multiply, x: {dtype: int64}}
  - {axis: [0], first: transpose, x: {shape: []}}
