# yaml-language-server: $schema=schema.json
version: 1
op: adaptive_avg_pool3d
extends: volume
call: paddle.nn.functional.adaptive_avg_pool3d
pir: pd_op.pool3d

attrs:
  output_size: [[1, 1, 1], [2, 1, 3], [4, 5, 6], [3, 2, 4], [5, 7, 2]]
