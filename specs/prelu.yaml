version: 1
op: prelu
extends: [unary_float, prelu]
call: paddle.nn.functional.prelu

let:
  per_channel: [false, true]
  channels_last: data_format == 'NHWC' and x.rank > 2 and prod(weight.shape) > 1

inputs:
  x:
    shape: [{ranks: [0, 2, 4]}, [2, 3, 3]]
  weight:
    shape: {expr: "[[x.shape[1 if data_format == 'NCHW' else -1]]] if per_channel else [[], [1]]"}

cases:
  - {x: {dtype: float64, shape: [2, 3]}}
  - {x: {dtype: float32, shape: [0, 3]}}
  - {x: {dtype: float32, shape: [3]}, weight: {shape: [1], form: parameter}}

require:
  - x.rank > 1 or not per_channel
  - not any(weight.dynamic)
