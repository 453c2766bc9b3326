version: 1
op: shape_int32
extends: any_tensor
call: paddle._C_ops.shape(x)
pir: {pd_op.shape: {x: input}}
