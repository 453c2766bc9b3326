version: 1
op: exp
extends: [unary_real, new_in_paddle_trt]
call: paddle.exp
pir: pd_op.exp

inputs:
  x: {edges: [-100, -20, 0, 10, 80, 100, "-2**40 if large else None"]}

targets:
  paddle-trt:
    skip:
      - when: "'int' in x.dtype"
        kind: wrong_result
        versions: {paddle-trt: "==3.3.1"}
        reason: It casts the result back to integers, where Paddle gives float32.
