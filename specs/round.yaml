version: 1
op: round
extends: [unary_numeric, new_in_paddle_trt]
call: paddle.round
pir: pd_op.round

attrs:
  decimals: {values: [0, 2, -1], optional: true}
