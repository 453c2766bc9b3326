version: 1
op: uniform_bounds
extends: creation
call: paddle.uniform
pir: pd_op.uniform

attrs:
  shape: {expr: "[[rows, 3]]"}
  min: {values: [-3.0, 2.0], form: [literal, feed]}
  # With so narrow a range, the values can be compared.
  max: {is: min + 1.0e-6, form: [literal, feed]}

compare: values
