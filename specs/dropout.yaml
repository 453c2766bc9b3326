version: 1
op: dropout
extends: [unary, also_float64]
call: paddle.nn.functional.dropout
pir:
  pd_op.dropout: {training: {is: not is_test}}

attrs:
  p: {values: [0.25, 0.9, 1.0], form: [literal, feed]}
  mode: [upscale_in_train, downscale_in_infer]
  training: false

cases:
  - {x: {shape: [2, 3]}, training: true, mode: upscale_in_train}
  - {x: {dtype: float64, shape: [2, 3]}, mode: downscale_in_infer}

compare: {is: "'shape' if training else 'values'"}

skip:
  - {when: x.rank < 2 and mode == 'downscale_in_infer' and not training, kind: reference, reason: Paddle's kernel raises below rank 2.}

targets:
  tensorrt:
    teller:
      - {when: training, kind: not_supported, reason: In training it draws on Paddle's own random numbers.}
