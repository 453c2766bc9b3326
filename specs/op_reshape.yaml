# operator_reshape_onednn_fuse_pass
version: 1
op: op_reshape
extends: fused_matmul
call: |
  if first == 'linear': y = paddle.add(paddle.matmul(x, weight), bias)
  elif first == 'transpose': y = paddle.transpose(x, [1, 0, 2])
  else: y = paddle.transpose(paddle.squeeze(paddle.unsqueeze(x, 1), 1), [1, 0, 2])
  out = paddle.reshape(y, shape)
  if activated: out = paddle.nn.functional.relu(out)
  if shared: out = [out, y]
  return out
pir: pd_op.reshape

inputs:
  x: {shape: [[batch, rows, 6]]}
  weight: {when: first == 'linear'}
  bias: {when: first == 'linear', dtype: float32, shape: [[4]], form: parameter}

attrs:
  first: [linear, transpose, squeeze_transpose]
  shape: [[-1], [-1, 2], [2, 1, -1, 1], [0, -1]]
  activated: [false, true]

cases:
  - {shape: [-1, 2], shared: true}
  - {shape: [-1, 2], first: transpose, activated: false, x: {dtype: int64}}
  - {shape: [2, 1, 3, -1], first: transpose}
