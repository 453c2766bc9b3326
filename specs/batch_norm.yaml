version: 1
op: batch_norm
extends: channel_norm
call: paddle.nn.functional.batch_norm
pir:
  pd_op.batch_norm_: {running_mean: mean, running_var: variance, weight: scale}

let: {channels: [1, {is: "max(4, real_channels)"}]}

inputs:
  running_mean: {dtype: {same_as: x}, shape: {is: "[channels]"}, form: [parameter, feed]}
  running_var: {dtype: {same_as: x}, shape: {is: "[channels]"}, form: parameter, values: {range: [0.1, 3]}}

attrs:
  epsilon: [1.0e-5, 1.0e-3, 0.5]
  use_global_stats: {values: [true, false], optional: true}

cases:
  - {x: {dtype: float64}}
  # Paddle leaves a channel as it is if it has only one element.
  - {x: {shape: [1, 4]}, channels: 4, spatial: [], use_global_stats: false, weight: {form: parameter}, bias: {form: parameter}}
  # A converter that scales the wrong axis builds only if that axis is as long as the channels.
  - x: {shape: [1, 4, 4, 1, 1]}
    channels: 4
    spatial: [4, 1, 1]
    data_format: NCDHW
    use_global_stats: true
    weight: {form: parameter}
    bias: {form: parameter}
    running_mean: {form: parameter}
    case: {mode: static, precision: fp32}
