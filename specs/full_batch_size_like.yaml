version: 1
op: full_batch_size_like
extends: makes_float64
call: paddle._C_ops.full_batch_size_like(input, shape, dtype, value, input_dim_idx, output_dim_idx, place)
pir: pd_op.full_batch_size_like

inputs:
  input: {dtype: [float32, int64], shape: [{ranks: [1, 3]}, [0, 3]]}

attrs:
  shape: {values: [[1], [-1, 4], [2, 5, 3]]}
  dtype: [float32, int32, int64, bool]
  value: {expr: "[0.0, 1.0] if dtype == 'bool' else [0.0, -2.7, 1000.0]"}
  input_dim_idx: {expr: "unique([0, input.rank - 1])"}
  output_dim_idx: {expr: "[0] if -1 in shape else unique([0, len(shape) - 1])"}
  place: cpu

skip:
  - {when: "input.shape[input_dim_idx] == 0", kind: reference, reason: "For a batch of 0 Paddle ignores `shape`, and gives the shape of the input."}
