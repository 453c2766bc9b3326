version: 1
op: silu
extends: unary_float
call: paddle.nn.functional.silu
pir: pd_op.silu
