# yaml-language-server: $schema=schema.json
version: 1
op: temporal_shift
extends: also_float64
call: paddle.nn.functional.temporal_shift
pir: pd_op.temporal_shift

dims: {clips: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 3, max: 5}, width: {min: 1, opt: 4, max: 6}}

let:
  # With 1 channel nothing shifts. With 7, more channels may shift one way than the other.
  channels: [1, 7, 8]
  frames: clips * seg_num

inputs:
  x: {dtype: float32, shape: {is: "[frames, channels, height, width] if data_format == 'NCHW' else [frames, height, width, channels]"}}

attrs:
  seg_num: [1, 2, 4]
  shift_ratio: [0.125, 0.25, 0.45]
  data_format: [NCHW, NHWC]
