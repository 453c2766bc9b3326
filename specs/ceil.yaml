version: 1
op: ceil
extends: [rounding, new_in_paddle_trt, not_in_lite]
call: paddle.ceil
pir: pd_op.ceil
