# operator_scale_onednn_fuse_pass, after a product that is already fused with a sum.
version: 1
op: linear_scale
extends: [fused_matmul, fused_scale]
call: |
  y = paddle.add(paddle.matmul(x, weight), addend)
  if activated: y = paddle.nn.functional.relu(y)
  out = paddle.scale(y, scale, bias)
  if twice: out = paddle.scale(out, 3.0)
  if shared: out = [out, y]
  return out

inputs:
  # The first makes an fc op, and the second a fused matmul.
  addend: {dtype: float32, shape: {expr: "[[4], x.shape[:-1] + [4]]"}}

attrs:
  activated: [false, true]
  twice: [false, true]
