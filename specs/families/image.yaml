# A batch of images in either layout. A spec names its `channels`.
version: 1
extends: also_float64

dims:
  batch: {min: 1, opt: 2, max: 3}
  height: {min: 3, opt: 7, max: 10}
  width: {min: 3, opt: 8, max: 13}
  real_channels: {min: 1, opt: 1, max: 1, real: [8, 15, 16, 17]}

let:
  plane: x.shape[2:] if data_format == 'NCHW' else x.shape[1:3]

inputs:
  x:
    dtype: float32
    shape: {is: "[batch, channels, height, width] if data_format == 'NCHW' else [batch, height, width, channels]"}

attrs:
  data_format: [NCHW, NHWC]
