version: 1
op: cumprod
extends: also_float64
call: paddle.cumprod
pir: pd_op.cumprod

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: [{ranks: [0, 1, 2, 4]}, [0, 3]]
    # Factors near 1, so that a long product neither vanishes nor overflows.
    values: {range: [-1.5, 1.5], where: abs(value) > 0.6}
    edges: [0, -2, 3]

attrs:
  dim: {expr: "[None, 0, -1] + ([1, -2] if x.rank > 1 else [])"}
  dtype: {values: [float32, int64], optional: true}

cases:
  - {x: {dtype: float64, shape: [3]}, dtype: null}

skip:
  - {when: x.rank == 0 and dim == -1, kind: reference, reason: "Paddle refuses dim -1 for a 0-D tensor, though it takes it in other ops."}

require:
  # The converter is a loop, which the evaluator takes step by step.
  - case.real_size < 2000
