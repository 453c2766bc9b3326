version: 1
op: tril
extends: triangle
call: paddle.tril
pir: pd_op.tril
