version: 1
op: bitwise_xor
extends: [not_in_lite, not_in_paddle_trt, binary_bitwise]
call: paddle.bitwise_xor
pir: pd_op.bitwise_xor
