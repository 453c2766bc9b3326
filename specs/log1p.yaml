version: 1
op: log1p
extends: unary_real
call: paddle.log1p
pir: pd_op.log1p

inputs:
  x:
    values: {range: [-1, 9], extremes: true}
    edges: [-2, -1, 0, 0.0001, 60000, "2**40 if large else None"]

targets:
  tensorrt:
    # The op exists to keep the digits of a tiny result, which the default atol would not see.
    tolerance:
      fp32: {atol: 0, rtol: 1e-5}
