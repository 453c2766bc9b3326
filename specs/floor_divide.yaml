version: 1
op: floor_divide
extends: floored_division
call: paddle.floor_divide
pir: pd_op.floor_divide
