version: 1
op: instance_norm
extends: channel_norm
call: paddle.nn.functional.instance_norm
pir:
  pd_op.instance_norm: {weight: scale, eps: epsilon}

let: {channels: [1, 4]}

attrs:
  eps: [1.0e-5, 0.5]
  # The op knows no other layout: Paddle drops this argument.
  data_format: NCHW
