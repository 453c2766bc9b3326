version: 1
op: avg_pool2d
extends: sliding_pool
call: paddle.nn.functional.avg_pool2d
pir: pd_op.pool2d

attrs:
  exclusive: [true, false]
