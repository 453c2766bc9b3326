version: 1
op: equal
extends: equality
call: paddle.equal
pir: pd_op.equal
