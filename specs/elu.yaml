version: 1
op: elu
extends: [unary_float, float32_in_onnx]
call: paddle.nn.functional.elu
pir: pd_op.elu

attrs:
  alpha: {values: [-0.5, 2.5], optional: true}
