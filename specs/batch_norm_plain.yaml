version: 1
op: batch_norm_plain
# paddle.nn.functional.batch_norm makes the op that works in place. A legacy model is translated to this one.
extends: channel_norm
call: >-
  paddle._C_ops.batch_norm(x, mean, variance, weight, bias, is_test, momentum, epsilon, data_format, use_global_stats, trainable_statistics)[:1]
pir:
  pd_op.batch_norm: {weight: scale}

let: {channels: [1, 4]}

inputs:
  mean: {dtype: {same_as: x}, shape: {is: "[channels]"}, form: [parameter, feed], values: {range: [-2, 2]}}
  variance: {dtype: {same_as: x}, shape: {is: "[channels]"}, form: parameter, values: {range: [0.1, 3]}}

attrs:
  is_test: [true, false]
  momentum: 0.9
  epsilon: [1.0e-5, 1.0e-3]
  # The op has these two names for every rank.
  data_format: {expr: "['NCHW', 'NHWC']"}
  use_global_stats: [true, false]
  trainable_statistics: [false, true]
