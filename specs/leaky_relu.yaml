version: 1
op: leaky_relu
extends: [unary_float, new_in_paddle_trt, float32_in_onnx]
call: paddle.nn.functional.leaky_relu
pir: pd_op.leaky_relu

attrs:
  negative_slope: {values: [-0.5, 2.5], optional: true}

targets:
  onnx:
    skip:
      - {when: 0 not in x.shape, kind: wrong_result, reason: "It cannot read a slope that Paddle stores as a double, and uses uninitialised memory."}
  lite:
    skip:
      - when: (negative_slope or 0) > 1 and 0 not in x.shape
        kind: wrong_result
        reason: It takes the larger of x and slope * x, which is the wrong one for a slope above 1.
