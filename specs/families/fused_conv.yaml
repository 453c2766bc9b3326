# A fusion that starts with a 2-D convolution, whose result is as large as its input.
version: 1
extends: fusion
pir: pd_op.conv2d

dims:
  height: {min: 3, opt: 5, max: 6}

let:
  # As many columns as filters, so that a row looks like a bias.
  width: 4
  filters: 4

inputs:
  x: {dtype: float32, shape: {is: "[batch, 4, height, width] if data_format == 'NCHW' else [batch, height, width, 4]"}}
  weight: {dtype: float32, shape: {is: "[filters, 4 // groups, 3, 3]"}, form: parameter, values: {range: [-1, 1]}}

attrs:
  groups: [1, 2]
  data_format: [NCHW, NHWC]
