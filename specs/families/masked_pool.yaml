# A largest of each window, which may also say where it lies.
version: 1
extends: catalogue

inputs:
  # Repeated, so that windows hold ties.
  x: {edges: [2, 2, 2, 2, 2, 2, 2, 2]}

attrs:
  return_mask: {expr: "[False, True]"}

targets:
  onnx:
    skip:
      - {when: return_mask, kind: not_implemented, reason: "Its model names the mask as an output, but never computes it."}
  lite:
    skip:
      - {when: return_mask, kind: wrong_result, reason: The mask comes out as float32.}
