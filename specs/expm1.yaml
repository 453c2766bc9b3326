version: 1
op: expm1
extends: unary_real
call: paddle.expm1
pir: pd_op.expm1

targets:
  tensorrt:
    # The op exists to keep the digits of a tiny result, which the default atol would not see.
    tolerance:
      fp32: {atol: 0, rtol: 1e-5}
