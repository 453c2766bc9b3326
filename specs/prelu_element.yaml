version: 1
op: prelu_element
extends: [also_float64, prelu]
# One slope an element, as paddle.static.nn.prelu makes it: the functional form has no such mode.
call: legacy.prelu(X=x, Alpha=weight, mode=mode, data_format=data_format) -> Out

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

inputs:
  x: {dtype: float32, shape: [[batch, 3, 4, width], [batch, 3], [batch], [1, 3, width]], edges: [-100, 0, 100]}
  # Paddle checks only how many slopes there are.
  weight: {shape: {expr: "unique([[1] + x.shape[1:], [1] + x.shape[:0:-1]])"}}

attrs:
  mode: element

cases:
  - {x: {dtype: float64, shape: [1, 3]}, weight: {form: feed}}
