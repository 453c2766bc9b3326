# onednn_placement_pass. It fuses nothing, but the ops that it gives to oneDNN share one current layout.
version: 1
op: mixed_layouts
extends: fusion
call: |
  y = paddle.nn.functional.max_pool2d(x, 2, data_format=first_format)
  if shared: other = y
  if second == 'pool': out = paddle.nn.functional.avg_pool2d(other, 2, data_format=second_format)
  elif second == 'softmax': out = paddle.nn.functional.softmax(other, 1)
  else: out = paddle.transpose(other, [0, 3, 1, 2])
  return [y, out]
pir: pd_op.pool2d

dims: {height: {min: 4, opt: 6, max: 8}}

inputs:
  x: {dtype: float32, shape: [[batch, 4, height, 8]]}
  other: {when: not shared, dtype: float32, shape: {same_as: x}}

attrs:
  shared: [false, true]
  first_format: [NCHW, NHWC]
  second: [pool, softmax, transpose]
  second_format: {values: [NCHW, NHWC], when: second == 'pool'}

cover: 3
