version: 1
op: assign_value_plain
# paddle.assign makes the op that works in place. A legacy model is translated to this one.
extends: makes_float64
call: paddle._C_ops.assign_value(shape, dtype, values, place)
pir: pd_op.assign_value

let:
  samples: >-
    [True, False, False] if dtype == 'bool' else [0.1, -2.5, 1.0e+30, -inf] if 'float' in dtype
    else [2**24 + 1, -7, 0] if dtype == 'int32' else [2**40 + 1, -7, 0]

attrs:
  shape: {values: [[], [1], [5], [2, 3], [2, 1, 3, 2], [0, 3]]}
  dtype: [float32, int32, int64, bool]
  values: {is: "[samples[k % len(samples)] for k in range(prod(shape))]"}
  place: cpu

cases:
  - {dtype: float64}
  - {shape: [3], dtype: float32}
  - {shape: [2, 1, 3, 4], dtype: int32}
