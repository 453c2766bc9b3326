version: 1
op: pixel_shuffle
extends: also_float64
call: paddle.nn.functional.pixel_shuffle
pir: pd_op.pixel_shuffle

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 3, max: 5}, width: {min: 1, opt: 5, max: 7}}
let: {planes: [1, 2], channels: planes * upscale_factor ** 2}
cover: 3

inputs:
  x: {dtype: float32, shape: {is: "[batch, channels, height, width] if data_format == 'NCHW' else [batch, height, width, channels]"}}

attrs:
  upscale_factor: [1, 2, 3]
  data_format: [NCHW, NHWC]
