version: 1
op: instance_norm
extends: channel_norm
call: paddle.nn.functional.instance_norm
pir:
  pd_op.instance_norm: {weight: scale, eps: epsilon}

let: {channels: [1, {is: "max(4, real_channels)"}]}

attrs:
  eps: [1.0e-5, 0.5]
  # The op knows no other layout: Paddle drops this argument.
  data_format: NCHW

cases:
  - {x: {dtype: float64}}
  # Earlier plans had these cases. They are pinned so that their ids stay.
  - {x: {dtype: float32, shape: [3, 1, 2, 4, 5]}, weight: {dtype: float32, shape: [1], form: parameter}, bias: {dtype: float32, shape: [1], form: parameter}, data_format: NCHW, eps: 1.0e-05, spread: 2, spatial: [2, 4, 5], channels: 1, case: {mode: dynamic}}
  - {x: {dtype: float32, shape: [3, 4, 2, 4, 5]}, weight: null, bias: null, data_format: NCHW, eps: 0.5, spread: 400, spatial: [2, 4, 5], channels: 4, case: {mode: static}}
  - {x: {dtype: float32, shape: [3, 4, 4, 5]}, weight: {dtype: float32, shape: [4], form: parameter}, bias: {dtype: float32, shape: [4], form: parameter}, data_format: NCHW, eps: 0.5, spread: 2, spatial: [4, 5], channels: 4, case: {mode: static}}
  - {x: {dtype: float32, shape: [3, 1, 2, 4, 5]}, weight: {dtype: float32, shape: [1], form: feed}, bias: {dtype: float32, shape: [1], form: feed}, data_format: NCHW, eps: 1.0e-05, spread: 400, spatial: [2, 4, 5], channels: 1, case: {mode: static}}
  - {x: {dtype: float32, shape: [3, 1, 4, 5]}, weight: null, bias: null, data_format: NCHW, eps: 0.5, spread: 2, spatial: [4, 5], channels: 1, case: {mode: dynamic}}
  - {x: {dtype: float32, shape: [3, 4, 4, 5]}, weight: {dtype: float32, shape: [4], form: feed}, bias: {dtype: float32, shape: [4], form: parameter}, data_format: NCHW, eps: 1.0e-05, spread: 2, spatial: [4, 5], channels: 4, case: {mode: static}}
  - {x: {dtype: float32, shape: [3, 1, 4, 5]}, weight: {dtype: float32, shape: [1], form: parameter}, bias: {dtype: float32, shape: [1], form: feed}, data_format: NCHW, eps: 1.0e-05, spread: 400, spatial: [4, 5], channels: 1, case: {mode: static}}
  - {x: {dtype: float32, shape: [3, 1, 4, 5]}, weight: {dtype: float32, shape: [1], form: parameter}, bias: {dtype: float32, shape: [1], form: feed}, data_format: NCHW, eps: 1.0e-05, spread: 2, spatial: [4, 5], channels: 1, case: {mode: static}}
  - {x: {dtype: float32, shape: [3, 1, 4, 5]}, weight: {dtype: float32, shape: [1], form: parameter}, bias: {dtype: float32, shape: [1], form: parameter}, data_format: NCHW, eps: 1.0e-05, spread: 400, spatial: [4, 5], channels: 1, case: {mode: static}}
