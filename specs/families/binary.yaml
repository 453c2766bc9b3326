# Two tensors that broadcast. Either may be a weight.
version: 1
extends: catalogue

let:
  weighted: form.x == 'parameter' or form.y == 'parameter'

inputs:
  x:
    shape: {ranks: [0, 1, 2, 4]}
    form: [feed, parameter]
  y:
    dtype: {same_as: x}
    shape: {broadcasts_with: x}
    form: [feed, parameter]

require:
  - form.x == 'feed' or form.y == 'feed'

targets:
  paddle-trt:
    skip:
      - {when: 0 in x.shape, kind: not_supported, reason: The engine op refuses an input with no elements.}
  lite:
    skip:
      - {when: x.dtype == 'bool' and weighted, kind: crash, reason: The model parser aborts on a bool parameter.}
