# scale_matmul_fuse_pass
version: 1
op: scale_matmul
extends: [fused_matmul, fused_scale]
call: |
  if scaled != 'weight': x = paddle.scale(x, scale, bias)
  if scaled != 'x': weight = paddle.scale(weight, scale, bias)
  out = paddle.matmul(x, weight, transpose_y=transpose_y)
  if added: out = paddle.add(out, addend)
  if shared: out = [out, x, weight]
  return out

inputs:
  weight: {shape: {is: "[4, 6] if transpose_y else [6, 4]"}, form: feed}
  addend: {when: added, dtype: float32, shape: {is: "x.shape[:-1] + [4]"}}

attrs:
  scaled: [x, weight, both]
  transpose_y: [false, true]
  added: [false, true]

cases:
  - {scale: 0.25, scaled: both, shared: true}
  # The weight is then both an input and an output.
  - {scale: 0.25, scaled: x, shared: true}
  - {scale: 0.25, bias: 0.5}
  - {scale: {value: 0.25, form: feed}}
  - {scale: 0.0}
