# yaml-language-server: $schema=schema.json
version: 1
op: deformable_conv
extends: also_float64
call: paddle.vision.ops.deform_conv2d
pir:
  pd_op.deformable_conv: {weight: filter}

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 5, opt: 6, max: 8}, width: {min: 5, opt: 7, max: 9}}

let:
  kernel: [[1, 1], [3, 3], [2, 3]]
  maps: [4, 12]
  taps: deformable_groups * prod(kernel)
  windows: "[(size + 2 * padding[k] - dilation[k] * (kernel[k] - 1) - 1) // stride[k] + 1 for k, size in enumerate([height, width])]"

inputs:
  x: {dtype: float32, shape: [[batch, 4, height, width]]}
  # Whole offsets land on pixels and on the border, and a large one lands far outside.
  offset: {dtype: {same_as: x}, shape: {is: "[batch, 2 * taps] + windows"}, edges: [0, -1, 1, 100]}
  weight: {dtype: {same_as: x}, shape: {is: "[maps, 4 // groups] + kernel"}, form: [parameter, feed]}
  mask: {dtype: {same_as: x}, shape: {is: "[batch, taps] + windows"}, values: {range: [0, 1]}, optional: true}

attrs:
  stride: [[1, 1], [2, 3]]
  padding: [[0, 0], [1, 2]]
  dilation: [[1, 1], [2, 1]]
  deformable_groups: [1, 2, 4]
  groups: [1, 2, 4]

require:
  - min(windows) > 0
