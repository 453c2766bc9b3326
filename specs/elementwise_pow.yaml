version: 1
op: elementwise_pow
extends: arithmetic
call: paddle.pow
pir: pd_op.elementwise_pow

inputs:
  x:
    # Paddle leaves an integer 0 to a negative power undefined. The cube of 301 is too much for float32.
    values: {where: value != 0 or 'float' in x.dtype}
    edges: [-2, -1, 0, 1, (3001 if x.dtype == 'int64' else 301) if extreme else None]
  y:
    values: {range: [-3, 3]}
    edges: [-1, 0, 0.5, 2, 3]

targets:
  paddle-trt:
    teller:
      - {when: x.dtype == 'int32', kind: not_supported, partial: true, reason: "The marker declines int32, which newer TensorRT takes."}
