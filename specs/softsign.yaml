version: 1
op: softsign
extends: unary_float
call: paddle.nn.functional.softsign
pir: pd_op.softsign
