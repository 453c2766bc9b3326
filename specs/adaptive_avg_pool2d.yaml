version: 1
op: adaptive_avg_pool2d
extends: [pool2d, adaptive_pool]
call: paddle.nn.functional.adaptive_avg_pool2d
pir:
  pd_op.pool2d: {output_size: {is: "kernel_size if adaptive else [1, 1]"}}

attrs:
  output_size: {form: [literal, items]}

cases:
  - {x: {dtype: float64}}
  # The size divides the height and the width, but not what would be those if the channels came first.
  - {x: {dtype: float32}, data_format: NHWC, output_size: {value: [1, 2], form: literal}, case: {mode: static, precision: fp32}}
