# yaml-language-server: $schema=schema.json
version: 1
op: pixel_unshuffle
extends: also_float64
call: paddle.nn.functional.pixel_unshuffle
pir: pd_op.pixel_unshuffle

dims: {batch: {min: 1, opt: 2, max: 3}, rows: {min: 1, opt: 3, max: 5}, columns: {min: 1, opt: 4, max: 6}}
let: {channels: [1, 2], fixed: [false, true], plane: "[n * downscale_factor for n in ([3, 4] if fixed else [rows, columns])]"}

inputs:
  x: {dtype: float32, shape: {is: "[batch, channels] + plane if data_format == 'NCHW' else [batch] + plane + [channels]"}}

attrs:
  downscale_factor: [1, 2, 3]
  data_format: [NCHW, NHWC]

skip:
  - when: downscale_factor > 1 and any(x.dynamic[1:])
    kind: reference
    reason: Paddle takes a dynamic height or width to be -1, and complains that the factor does not divide it.
