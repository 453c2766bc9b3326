# yaml-language-server: $schema=schema.json
version: 1
op: adaptive_max_pool3d
extends: also_float64
call: paddle.nn.functional.adaptive_max_pool3d
pir: pd_op.max_pool3d_with_index

dims: {batch: {min: 1, opt: 2, max: 3}, depth: {min: 1, opt: 4, max: 5}, height: {min: 3, opt: 5, max: 7}, width: {min: 3, opt: 6, max: 8}}

inputs:
  # The edge is repeated, so that windows hold ties.
  x: {dtype: float32, shape: [[batch, 2, depth, height, width]], edges: [2, 2, 2, 2, 2, 2, 2, 2]}

attrs:
  output_size: [[1, 1, 1], [2, 1, 3], [4, 5, 6], [3, 2, 4], [5, 7, 2]]
  return_mask: [false, true]
