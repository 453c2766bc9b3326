version: 1
op: bitwise_or
extends: [not_in_lite, binary_bitwise, only_bool_in_paddle_trt]
call: paddle.bitwise_or
pir: pd_op.bitwise_or
