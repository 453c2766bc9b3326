# The op after a fusion checks the shape that the fusion declares.
version: 1
op: squeeze_transpose_concat
call: |
  y = paddle.transpose(paddle.squeeze(x, 1), [1, 0])
  return paddle.concat([y, other])
pir: pd_op.concat
stress: false

dims:
  batch: {min: 1, opt: 2, max: 3}
  width: {min: 2, opt: 5, max: 7}

inputs:
  x: {dtype: float32, shape: [[batch, 1, width]]}
  other: {dtype: float32, shape: [[4, batch]]}

require:
  - case.precision == 'fp32'
