version: 1
op: bitwise_and
extends: binary_bitwise
call: paddle.bitwise_and
pir: pd_op.bitwise_and
