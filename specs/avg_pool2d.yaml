version: 1
op: avg_pool2d
extends: sliding_pool
call: paddle.nn.functional.avg_pool2d

attrs:
  exclusive: [true, false]

cases:
  - {x: {dtype: float64}}
  - {data_format: NCHW, kernel_size: [2, 2], stride: [1, 1], padding: SAME, exclusive: false}
