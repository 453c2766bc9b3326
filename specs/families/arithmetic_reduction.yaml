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
