# yaml-language-server: $schema=schema.json
version: 1
op: prior_box
call: paddle.vision.ops.prior_box
pir:
  pd_op.prior_box: {variance: variances}

dims:
  batch: {min: 1, opt: 2, max: 3}
  rows: {min: 1, opt: 3, max: 5}
  columns: {min: 1, opt: 4, max: 7}
  height: {min: 9, opt: 20, max: 30}
  width: {min: 8, opt: 27, max: 33}

inputs:
  input: {dtype: float32, shape: [[batch, 2, rows, columns], [batch, 2, 3, 4]]}
  image: {dtype: {same_as: input}, shape: [[batch, 3, height, width], [batch, 3, 20, 27]]}

attrs:
  min_sizes: [[4.0], [2.5, 16.0]]
  max_sizes: {is: "[2 * size + 1 for size in min_sizes]", optional: true}
  # A ratio that is already there, itself or flipped, makes no second box.
  aspect_ratios: [[1.0], [2.0, 3.0], [2.0, 1.0, 0.5, 2.0]]
  variance: [[0.1, 0.1, 0.2, 0.2], [1.0, 2.0, 3.0, 4.0]]
  flip: [false, true]
  clip: [false, true]
  # If either step is 0, both come from the shapes.
  steps: [[0.0, 0.0], [8.0, 5.5], [8.0, 0.0]]
  offset: [0.5, 0.0]
  min_max_aspect_ratios_order: [false, true]

cases:
  - {input: {dtype: float64}}
  - {aspect_ratios: [2.0, 1.0, 0.5, 3.0]}

targets:
  tensorrt:
    teller:
      - {when: input.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
