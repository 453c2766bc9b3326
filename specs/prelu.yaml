version: 1
op: prelu
extends: [unary_float, new_in_paddle_trt]
call: paddle.nn.functional.prelu
pir:
  pd_op.prelu: {weight: alpha}

let:
  per_channel: [false, true]

inputs:
  weight:
    dtype: {same_as: x}
    shape: {expr: "[[x.shape[1 if data_format == 'NCHW' else -1]]] if per_channel else [[], [1]]"}
    form: [parameter, feed]

attrs:
  data_format: [NCHW, NHWC]

require:
  - x.rank > 1 or not per_channel
