version: 1
op: softmax
extends: softmax
call: paddle.nn.functional.softmax
pir: pd_op.softmax
