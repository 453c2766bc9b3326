version: 1
op: triu
extends: triangle
call: paddle.triu
pir: pd_op.triu
