version: 1
op: sort
extends: sorting
call: paddle.sort
pir: pd_op.argsort

attrs:
  stable: [false, true]
