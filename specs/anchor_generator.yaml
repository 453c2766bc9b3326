# yaml-language-server: $schema=schema.json
version: 1
op: anchor_generator
extends: also_float64
call: paddle._C_ops.anchor_generator(x, anchor_sizes, aspect_ratios, variances, stride, offset)
pir:
  pd_op.anchor_generator: {x: input}

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 3, max: 5}, width: {min: 1, opt: 4, max: 7}}

inputs:
  x: {dtype: float32, shape: [[batch, 2, height, width], [batch, 2, 3, 4]]}

attrs:
  anchor_sizes: [[64.0], [1.0, 32.0, 100.5]]
  # The sides are rounded to whole pixels. With a stride of 16, a ratio of 0.5 gives a height of 11.5.
  aspect_ratios: [[1.0], [0.5, 1.0, 2.0], [0.3, 2.5]]
  variances: [[0.1, 0.1, 0.2, 0.2], [1.0, 2.0, 3.0, 4.0]]
  stride: [[16.0, 16.0], [8.0, 12.0], [1.0, 2.5]]
  offset: [0.0, 0.5, 1.0]
