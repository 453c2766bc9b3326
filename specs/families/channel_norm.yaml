# A norm with a weight and a bias for each channel. A spec names its `channels`.
version: 1
extends: weighted

dims:
  batch: {min: 2, opt: 3, max: 4}
  height: {min: 2, opt: 4, max: 5}
  width: {min: 3, opt: 5, max: 7}
  real_channels: {min: 1, opt: 1, max: 1, real: [8, 15, 16, 17]}

let:
  channels_last: data_format[1] != 'C'
  affine: weight is not None and bias is not None
  # The squares of large data overflow half precision.
  spread: [2, 400]
  spatial: {expr: "[[], [width], [height, width], [2, height, width]]"}

inputs:
  x:
    dtype: float32
    shape: {is: "[batch] + spatial + [channels] if channels_last else [batch, channels] + spatial"}
    values: {range: [-spread, spread], extremes: true}
  weight: &per_channel {optional: true, dtype: {same_as: x}, shape: {is: "[channels]"}, form: [parameter, feed]}
  bias: *per_channel

attrs:
  data_format: {expr: "[['NCL'], ['NCL', 'NLC'], ['NCHW', 'NHWC'], ['NCDHW', 'NDHWC']][len(spatial)]"}
