# operator_scale_onednn_fuse_pass, after arithmetic.
version: 1
op: elementwise_scale
extends: [fused_elementwise, fused_scale]
call: |
  if arithmetic == 'add': y = paddle.add(x, other)
  elif arithmetic == 'subtract': y = paddle.subtract(x, other)
  elif arithmetic == 'multiply': y = paddle.multiply(x, other)
  else: y = paddle.divide(x, other)
  if activated: y = paddle.nn.functional.relu(y)
  out = paddle.scale(y, scale, bias)
  if shared: out = [out, y]
  return out
pir: pd_op.scale

inputs:
  other: {values: {range: [1, 4]}}

attrs:
  arithmetic: [add, subtract, multiply, divide]
  activated: [false, true]

cases:
  - {shared: true}
  - {bias: 0.5}
  - {arithmetic: subtract, activated: false, x: {shape: [4]}, other: {shape: [batch, rows, 4]}}
  - {arithmetic: divide, activated: false, x: {shape: [4]}, other: {shape: [batch, rows, 4]}}
  - {arithmetic: add, activated: false, scale: -2.0, x: {dtype: int64}}
