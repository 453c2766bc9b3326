version: 1
op: gaussian_mean
extends: creation
call: paddle.tensor.random.gaussian
pir: pd_op.gaussian

attrs:
  shape: {expr: "[[rows, 3]]"}
  mean: [-3.0, 2.0]
  # With so small a deviation, the values can be compared.
  std: 1.0e-7

compare: values
