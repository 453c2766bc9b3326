version: 1
op: adaptive_max_pool2d
extends: catalogue
call: paddle.nn.functional.adaptive_max_pool2d
pir: pd_op.max_pool2d_with_index

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 7, max: 10}, width: {min: 4, opt: 8, max: 13}}

inputs:
  # The edges are repeated, so that windows hold ties.
  x: {dtype: float32, shape: [[batch, 3, height, width], [batch, 1, 7, 8]], edges: [2, 2, 2, 2, 2, 2, 2, 2]}

attrs:
  output_size: [[1, 1], [1, 4], [7, 2], [2, 3], [4, 5], [9, 11]]
  return_mask: [false, true]
