version: 1
op: pixel_shuffle
extends: image
call: paddle.nn.functional.pixel_shuffle
pir: pd_op.pixel_shuffle

let:
  planes: [1, 2]
  channels: planes * upscale_factor ** 2

cover: 3

attrs:
  upscale_factor: [1, 2, 3]
