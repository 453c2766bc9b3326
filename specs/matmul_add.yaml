# matmul_add_act_fuse_pass and fc_onednn_enable_pass if the addend is a bias, and otherwise matmul_elementwise_add_fuse_pass.
version: 1
op: matmul_add
extends: fused_matmul
call: |
  y = paddle.matmul(x, weight, transpose_y=transpose_y)
  if swapped: out = paddle.add(addend, y)
  else: out = paddle.add(y, addend)
  if shared: out = [out, y]
  return out

inputs:
  weight: {shape: {is: "[4, 6] if transpose_y else [6, 4]"}, form: [parameter, feed]}
  addend: {dtype: float32, shape: {expr: "[[4], [1, 4], [1], x.shape[:-1] + [4], x.shape[:-1] + [1], [2] + x.shape[:-1] + [4]]"}}

attrs:
  transpose_y: [false, true]
  swapped: [false, true]

cases:
  - {addend: {shape: []}}
  - {addend: {shape: [4]}, swapped: false, transpose_y: false, shared: true}
  - {addend: {shape: [4]}, swapped: false, transpose_y: false, x: {shape: [6]}}
  - {addend: {shape: [4]}, swapped: false, transpose_y: false, x: {shape: [batch, 5, rows, 6]}}
  - {addend: {shape: [rows, 4]}, x: {shape: [1, 6]}}
  # The kernel has a path of its own for this addend.
  - {addend: {shape: [1, 2, rows, 4]}, x: {shape: [batch, 2, rows, 6]}}
