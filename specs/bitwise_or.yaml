version: 1
op: bitwise_or
extends: binary_bitwise
call: paddle.bitwise_or
pir: pd_op.bitwise_or
