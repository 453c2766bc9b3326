# Ops with the arguments of quantize_linear. `scale` is the value of the largest step.
version: 1

dims:
  batch: {min: 1, opt: 2, max: 3}
  width: {min: 1, opt: 5, max: 9}

inputs:
  x: {dtype: float32, shape: [[width], [batch, 3, width], [4, 3, 2, 2]], form: [feed, parameter]}
  scale:
    dtype: float32
    shape: {expr: "[[], [1]] if quant_axis < 0 else [x.shape[quant_axis:quant_axis + 1]]"}
    form: [parameter, feed]
    values: {range: [0.5, 2], extremes: false}
  # Paddle's kernels ignore it.
  zero_point: {dtype: float32, shape: {same_as: scale}, form: parameter, values: {range: [0, 0]}}
  # These serve training, but Paddle's binding needs them.
  state: {dtype: float32, shape: [[1]], form: parameter, values: {range: [0, 0]}}

attrs:
  quant_axis: [-1, 0, 1]
  bit_length: [8, 4]
  qmin: {is: -qmax - 1}
  qmax: {is: 2 ** (bit_length - 1) - 1}
  round_type: 0
  is_test: true
  only_observer: [false, true]

require:
  - quant_axis < x.rank
  - x.shape == [4, 3, 2, 2] or form.x == 'feed'
  - form.x == 'feed' or form.scale == 'parameter'

targets:
  tensorrt:
    teller:
      - {when: not is_test, kind: not_supported, reason: In training it finds its own scale.}
      - {when: qmax > 127, kind: not_implemented, reason: Only steps that fit int8 are converted.}
