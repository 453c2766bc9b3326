version: 1
op: gaussian_mean
extends: [creation, not_in_paddle_trt]
call: paddle.tensor.random.gaussian
pir: pd_op.gaussian

attrs:
  shape: {expr: "[[rows, 3]]"}
  mean: [-3.0, 2.0]
  # With so small a deviation, the values can be compared.
  std: 1.0e-7

compare: values
