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

targets:
  paddle-trt:
    skip:
      - when: weight.shape[1:] != x.shape[1:]
        kind: not_implemented
        versions: {paddle-trt: "==3.3.1"}
        reason: It does not reshape slopes of the right number and another shape, so TensorRT cannot broadcast them.
  onnx:
    skip:
      - when: weight.shape[1:] != x.shape[1:]
        kind: crash
        reason: It does not reshape slopes of the right number and another shape, so ONNX Runtime cannot broadcast them.
  lite:
    skip:
      - {when: "x.shape[0] > 1", kind: wrong_result, partial: true, reason: "After the first item of a batch, it reads the slopes out of bounds."}
