# matmul_scale_fuse_pass if the weight is a parameter, and otherwise operator_scale_onednn_fuse_pass.
version: 1
op: matmul_scale
extends: [fused_matmul, fused_scale]
call: |
  y = paddle.matmul(x, weight, transpose_y=transpose_y)
  out = paddle.scale(y, scale, bias)
  if then == 'add': out = paddle.add(out, addend)
  elif then == 'tanh': out = paddle.tanh(out)
  if shared: out = [out, y]
  return out

inputs:
  weight: {shape: {is: "[4, 6] if transpose_y else [6, 4]"}, form: [parameter, feed]}
  addend: {when: then == 'add', dtype: float32, shape: {is: "x.shape[:-1] + [4]"}}

attrs:
  transpose_y: [false, true]
  then: [nothing, add, tanh]
