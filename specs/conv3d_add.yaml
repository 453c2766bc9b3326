# conv3d_bias_fuse_pass
version: 1
op: conv3d_add
extends: fusion
call: |
  y = paddle.nn.functional.conv3d(x, weight, padding=1, groups=groups, data_format=data_format)
  out = paddle.add(y, addend)
  if shared: out = [out, y]
  return out
pir: pd_op.conv3d

dims: {height: {min: 2, opt: 3, max: 5}}

inputs:
  x: {dtype: float32, shape: [[batch, 4, 2, height, 4]]}
  weight: {dtype: float32, shape: {is: "[4, 4 // groups, 3, 3, 3]"}, form: parameter, values: {range: [-0.3, 0.3]}}
  # Which of these is a bias depends on the layout.
  addend: {dtype: float32, shape: [[1, 4, 1, 1, 1], [1, 1, 1, 1, 4], [4], [1]], form: parameter}

attrs:
  groups: [1, 2]
  data_format: [NCDHW, NDHWC]

cases:
  - {data_format: NCDHW, addend: {shape: [1, 4, 1, 1, 1], form: feed}}
  - {data_format: NCDHW, addend: {shape: [1, 4, 1, 1, 1]}, shared: true}
  # No two axes have one size.
  - {x: {shape: [batch, 5, 2, height, 6]}, weight: {shape: [4, 5, 1, 3, 2]}, addend: {shape: [1, 4, 1, 1, 1]}, groups: 1, data_format: NCDHW}
