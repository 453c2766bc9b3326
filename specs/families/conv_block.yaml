# A convolution and its batch norm, with the arguments that they have in real networks.
version: 1
pir: pd_op.conv2d

dims:
  batch: {min: 1, opt: 2, max: 3}
  height: {min: 6, opt: 8, max: 12}
  width: {min: 8, opt: 9, max: 16}

let:
  channels: [3, 8]
  filters: [7, 8, 16]
  kernel: [1, 3]

inputs:
  x: {dtype: float32, shape: {is: "[batch, channels, height, width]"}}
  weight: {dtype: float32, shape: {is: "[filters, channels, kernel, kernel]"}, form: parameter, values: {range: [-0.3, 0.3]}}
  bias: {optional: true, dtype: float32, shape: {is: "[filters]"}, form: parameter}
  mean: &per_filter {dtype: float32, shape: {is: "[filters]"}, form: parameter, values: {range: [-1, 1]}}
  variance: {<<: *per_filter, values: {range: [0.5, 2]}}
  gain: *per_filter
  shift: *per_filter

attrs:
  stride: [1, 2]
  padding: {is: kernel // 2}

cases:
  # The kernel is not square.
  - {weight: {shape: [8, 3, 3, 1]}, channels: 3, filters: 8, kernel: 3}
