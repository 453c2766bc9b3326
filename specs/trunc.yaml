version: 1
op: trunc
extends: rounding
call: paddle.trunc(x)
pir: {pd_op.trunc: {x: input}}
