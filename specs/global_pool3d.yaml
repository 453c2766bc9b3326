# yaml-language-server: $schema=schema.json
version: 1
op: global_pool3d
extends: volume
call: paddle._C_ops.pool3d(x, kernel_size, strides, paddings, ceil_mode, exclusive, data_format, pooling_type, global_pooling, adaptive, padding_algorithm)
pir: pd_op.pool3d

attrs:
  # A global pool ignores its window and its padding.
  kernel_size: [[1, 1, 1], [2, 3, 2]]
  strides: [[1, 1, 1], [2, 2, 2]]
  paddings: [[0, 0, 0], [1, 1, 1]]
  ceil_mode: false
  exclusive: [true, false]
  pooling_type: [avg, max]
  global_pooling: true
  adaptive: false
  padding_algorithm: EXPLICIT

cases:
  - {x: {dtype: float64}}
  - {kernel_size: [2, 3, 4], strides: [3, 1, 2], paddings: [1, 2, 0]}
