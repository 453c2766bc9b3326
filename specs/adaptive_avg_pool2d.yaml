version: 1
op: adaptive_avg_pool2d
extends: [pool2d, adaptive_pool]
call: paddle.nn.functional.adaptive_avg_pool2d
pir:
  pd_op.pool2d: {output_size: {is: "kernel_size if adaptive else [1, 1]"}}

attrs:
  output_size: {form: [literal, items]}
