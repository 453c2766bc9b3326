version: 1
op: shape
extends: any_tensor
call: paddle.shape(x)
pir: {pd_op.shape64: {x: input}}
