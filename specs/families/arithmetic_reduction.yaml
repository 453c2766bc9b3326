# The reductions of numbers, whose axes may be a tensor.
version: 1
extends: [reduction, large_integers]

attrs:
  axis: {form: [literal, constant, feed]}

require:
  - axis != [] or form.axis == 'literal'

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axes must be known when the engine is built.}
  paddle-trt:
    skip:
      - {when: form.axis == 'feed', kind: crash, reason: "The marker admits a fed axis, but the converter reads it as a constant."}
  onnx:
    skip:
      - {when: form.axis == 'constant' and is_int(axis), kind: crash, reason: It segfaults on an axis that a `full` op holds.}
  lite:
    skip:
      - {when: "form.axis in ['constant', 'feed']", kind: crash, reason: The model parser aborts on an axis that is a tensor.}
