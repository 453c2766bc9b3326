version: 1
op: logical_xor
extends: binary_logical
call: paddle.logical_xor
pir: pd_op.logical_xor
