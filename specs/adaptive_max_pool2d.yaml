version: 1
op: adaptive_max_pool2d
extends: [adaptive_pool, masked_pool, also_float64]
call: paddle.nn.functional.adaptive_max_pool2d
pir:
  pd_op.max_pool2d_with_index: {output_size: {is: "kernel_size if adaptive else [1, 1]"}}

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 7, max: 10}, width: {min: 4, opt: 8, max: 13}}
let: {plane: "x.shape[2:]"}

inputs:
  x: {dtype: float32, shape: [[batch, 3, height, width], [batch, 1, 7, 8]]}
