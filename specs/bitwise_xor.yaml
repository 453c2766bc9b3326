version: 1
op: bitwise_xor
extends: binary_bitwise
call: paddle.bitwise_xor
pir: pd_op.bitwise_xor
