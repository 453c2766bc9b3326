version: 1
op: linear_v2
extends: also_float64
call: paddle._C_ops.linear_v2(x, weight, bias, transpose_weight)
pir: {pd_op.linear_v2: {x: input}}

dims:
  batch: {min: 1, opt: 2, max: 4}
  inner: {min: 1, opt: 4, max: 9}
  columns: {min: 1, opt: 5, max: 7}

inputs:
  x: {dtype: float32, shape: [[batch, inner], [inner], [batch, 3, inner], [2, 1, batch, inner], [0, inner]]}
  weight:
    dtype: {same_as: x}
    shape: {is: "[columns, inner] if transpose_weight else [inner, columns]"}
    form: [parameter, feed]
  bias: {dtype: {same_as: x}, shape: [[columns], [1]], form: [parameter, feed]}

attrs:
  transpose_weight: [false, true]

skip:
  - {kind: reference, reason: Paddle has had this op only since 3.3., versions: {paddlepaddle: "<3.3"}}
