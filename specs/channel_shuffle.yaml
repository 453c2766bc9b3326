# yaml-language-server: $schema=schema.json
version: 1
op: channel_shuffle
extends: also_float64
call: paddle.nn.functional.channel_shuffle
pir: pd_op.channel_shuffle

dims: {batch: {min: 1, opt: 2, max: 3}, members: {min: 1, opt: 4, max: 5}, height: {min: 1, opt: 3, max: 5}, width: {min: 1, opt: 5, max: 7}}
let: {per_group: {expr: "[1, 3, members]"}, channels: groups * per_group}

inputs:
  x: {dtype: float32, shape: {is: "[batch, channels, height, width] if data_format == 'NCHW' else [batch, height, width, channels]"}}

attrs:
  groups: [1, 2, 3]
  data_format: [NCHW, NHWC]

skip:
  - when: groups > 1 and x.dynamic[1 if data_format == 'NCHW' else 3]
    kind: reference
    reason: Paddle refuses a dynamic number of channels, because the groups do not divide -1.
