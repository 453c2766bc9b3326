# Quantising and dequantising in one op, as a model from QAT holds it.
version: 1
op: fake_quantize
call: paddle._C_ops.fake_quantize_dequantize_moving_average_abs_max(x, in_scale, state, state, moving_rate, bit_length, is_test, round_type)[:1]
pir: pd_op.fake_quantize_dequantize_moving_average_abs_max

inputs:
  x: {dtype: float32, shape: {ranks: [2, 4]}, form: [feed, parameter]}
  in_scale: {dtype: float32, shape: [[1]], form: parameter, values: {range: [0.5, 2]}}
  # This serves training, but Paddle's binding needs it.
  state: {dtype: float32, shape: [[1]], form: parameter, values: {range: [0, 0]}}

attrs:
  moving_rate: 0.9
  bit_length: [8, 4]
  is_test: true
  round_type: [0, 1]

compare: steps
