version: 1
op: adaptive_max_pool2d
extends: [adaptive_pool, not_in_paddle_trt]
call: paddle.nn.functional.adaptive_max_pool2d
pir:
  pd_op.max_pool2d_with_index: {output_size: {is: "kernel_size if adaptive else [1, 1]"}}

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 7, max: 10}, width: {min: 4, opt: 8, max: 13}}
let: {plane: "x.shape[2:]"}

inputs:
  # The edges are repeated, so that windows hold ties.
  x: {dtype: float32, shape: [[batch, 3, height, width], [batch, 1, 7, 8]], edges: [2, 2, 2, 2, 2, 2, 2, 2]}

attrs:
  return_mask: [false, true]

targets:
  onnx:
    skip:
      - {when: return_mask, kind: not_implemented, reason: "Its model names the mask as an output, but never computes it."}
  lite:
    skip:
      - {when: return_mask, kind: wrong_result, reason: The mask comes out as float32.}
