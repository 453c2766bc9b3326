version: 1
op: numel
extends: [any_tensor, new_in_paddle_trt, not_in_lite]
call: paddle.numel
pir: pd_op.numel
