version: 1
op: atan2
extends: binary_numeric
call: paddle.atan2
pir: pd_op.atan2

inputs:
  # The op does not broadcast. The function puts `expand` before it, and does so wrongly for a dynamic axis.
  y: {shape: {same_as: x}}

targets:
  tensorrt:
    teller:
      - {when: "'int' in x.dtype", kind: not_supported, reason: "For integers the result is float64, which TensorRT lacks."}
