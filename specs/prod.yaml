version: 1
op: prod
extends: arithmetic_reduction
call: paddle.prod
pir: pd_op.prod

inputs:
  x:
    # Factors near 1, so that a long product neither vanishes nor overflows.
    values: {range: [-1.5, 1.5], where: abs(value) > 0.6}
    edges: [-2, "3 if not large else 4099 if x.dtype == 'int32' else 2**20 + 1"]

attrs:
  dtype: {values: [float32, int64], optional: true}
