# A layer as Paddle's PTQ and QAT save it. Its input is quantised and dequantised, its weight is stored as steps, and its
# result may be quantised too. In PIR, Paddle runs dequantize_linear wrongly, so each reference has the formula in its place.
version: 1
stress: false

dims:
  batch: {min: 1, opt: 2, max: 3}

inputs:
  x: {dtype: float32}
  x_scale: {dtype: float32, shape: [[]], form: parameter, values: {range: [1.5, 2]}}
  weight: {dtype: float32, form: parameter, values: {range: [-127, 127], whole: true}}
  weight_scale: {dtype: float32, shape: {is: "[4] if by_channel else []"}, form: parameter, values: {range: [0.2, 0.6]}}
  out_scale: {dtype: float32, shape: [[]], form: parameter, values: {range: [2, 3]}}
  zero: {dtype: float32, shape: [[]], form: parameter, values: {range: [0, 0]}}

attrs:
  by_channel: [false, true]
  quantised_result: [false, true]

compare: steps

require:
  - case.precision == 'fp32'
