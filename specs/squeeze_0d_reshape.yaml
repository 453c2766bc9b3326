# A squeeze that has nothing to remove, before a reshape.
version: 1
op: squeeze_0d_reshape
call: |
  return paddle.reshape(paddle.squeeze(x), [1])
pir: pd_op.reshape
stress: false

inputs:
  x: {dtype: float32, shape: [[]]}

require:
  - case.precision == 'fp32'
