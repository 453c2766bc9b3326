version: 1
op: equal
extends: comparison
call: paddle.equal
pir: pd_op.equal
