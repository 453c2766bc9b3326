version: 1
op: celu
extends: [unary_float, not_in_onnx, not_in_lite]
call: paddle.nn.functional.celu
pir: pd_op.celu

attrs:
  alpha: {values: [-1.5, 50.0], optional: true}
