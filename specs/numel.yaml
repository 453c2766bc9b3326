version: 1
op: numel
extends: any_tensor
call: paddle.numel
pir: pd_op.numel
