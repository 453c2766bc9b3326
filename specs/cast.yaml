version: 1
op: cast
call: paddle.cast
in_place: paddle._C_ops.cast_(x, dtype)
pir: pd_op.cast

let:
  large: {expr: "[False, True] if x.dtype == 'int64' and dtype != 'uint8' else [False]"}

inputs:
  x:
    dtype: [float32, float64, int32, int64, uint8, bool]
    shape: {ranks: [0, 1, 3]}
    # Paddle leaves a float that does not fit an integer undefined.
    values: {where: dtype != 'uint8' or 0 <= value < 256}
    edges: [-2.5, -0.5, 0, 0.25, 1, 1.5, 200, 2**24 + 1, 2**40 if large else None]

attrs:
  dtype: [float32, float64, float16, int32, int64, uint8, bool]

cases:
  - {x: {dtype: float32, shape: [0, 3]}, dtype: int32}

targets:
  tensorrt:
    teller:
      - {when: "'float64' in [x.dtype, dtype]", kind: not_supported, reason: TensorRT has no 64-bit float.}
      - {when: dtype == 'uint8' != x.dtype, kind: not_supported, reason: TensorRT holds uint8 only in an engine's inputs and outputs.}
