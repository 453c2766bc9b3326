# TensorRT's builder checks the size that it works out for the pool against the other operand's.
version: 1
op: pool_multiply
call: |
  y = paddle.nn.functional.max_pool2d(x, 3, 2, 'SAME', ceil_mode=True)
  return paddle.multiply(y, gain)
pir: pd_op.pool2d
stress: false

dims:
  batch: {min: 1, opt: 2, max: 3}
  height: {min: 3, opt: 5, max: 10}

inputs:
  x: {dtype: float32, shape: [[batch, 4, height, 7]]}
  gain: {dtype: float32, shape: {is: "[(height + 1) // 2, 1]"}}

require:
  - case.precision == 'fp32'
