# After a reshape to a fed shape, Paddle declares the channels dynamic, though they do not move.
version: 1
op: reshape_batch_norm
call: |
  y = paddle.reshape(x, shape)
  return paddle.nn.functional.batch_norm(y, mean, variance, gain, shift)
pir: pd_op.batch_norm_
stress: false

dims:
  batch: {min: 1, opt: 2, max: 3}
  length: {min: 2, opt: 6, max: 7}

inputs:
  x: {dtype: float32, shape: [[batch, 4, length]]}
  mean: &per_channel {dtype: float32, shape: [[4]], form: parameter}
  variance: {<<: *per_channel, values: {range: [0.5, 2]}}
  gain: *per_channel
  shift: *per_channel

attrs:
  shape: {is: "[batch, 4, 1, length]", form: feed}

require:
  - case.precision == 'fp32'
