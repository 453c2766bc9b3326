version: 1
op: cumsum
extends: [any_tensor, large_integers]
call: paddle.cumsum
pir: {pd_op.cumsum: {axis: {is: None if flatten else axis}}}

inputs:
  x:
    dtype: [float32, int32, int64]

attrs:
  axis: {expr: "[None, 0, -1] + ([1, -2] if x.rank > 1 else [])", form: [literal, constant, feed]}
  dtype: {values: [float32, int32], optional: true}

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axis must be known when the engine is built.}
