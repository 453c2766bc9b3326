# yaml-language-server: $schema=schema.json
version: 1
op: avg_pool3d
extends: sliding_pool3d
call: paddle.nn.functional.avg_pool3d
pir: pd_op.pool3d

attrs:
  exclusive: [true, false]
