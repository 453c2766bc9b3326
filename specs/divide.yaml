version: 1
op: divide
extends: [arithmetic, no_bool_in_paddle_trt, no_bool_in_lite]
call: paddle.divide
pir: pd_op.divide

inputs:
  x:
    dtype: [float32, int32, int64, bool]
  y:
    values: {where: value != 0 or 'float' in x.dtype}

targets:
  lite:
    skip:
      - {when: "'int' in x.dtype", kind: not_implemented, reason: "The legacy program of this call divides as integers, where Paddle now gives floats."}
