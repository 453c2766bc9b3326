# The largest or the smallest element.
version: 1
extends: arithmetic_reduction

require:
  - axis != [] or form.axis == 'literal'
  - 0 not in x.shape or 0 in kept

targets:
  paddle-trt:
    skip:
      - {when: form.axis == 'constant' and is_int(axis), kind: crash, versions: {paddle-trt: "==0.0.0"}, reason: The converter takes the value of a `full` op for a list.}
  onnx:
    skip:
      - {when: form.axis == 'feed' and prod(kept) != 1, kind: wrong_result, reason: "A fed axis is ignored, and every axis is reduced."}
      - {when: x.rank == 0 and (not axes or form.axis == 'feed'), kind: crash, reason: Listing the axes of a 0-D tensor fails an assertion.}
