version: 1
op: hardtanh
extends: [unary_float, not_in_paddle_trt, not_in_lite]
call: paddle.nn.functional.hardtanh
pir:
  pd_op.hardtanh: {min: t_min, max: t_max}

attrs:
  min: {values: [-3.5, 0.25], optional: true}
  max: {values: [0.5, 30.0], optional: true}

targets:
  onnx:
    skip:
      - {when: "[min, max] != [None, None] and 0 not in x.shape", kind: wrong_result, reason: "It ignores min and max, and clips to -1 and 1."}
