# A function that takes integers too, and gives float32 for them.
version: 1
extends: unary_numeric

let:
  gives_integers: "False"

targets:
  onnx:
    skip:
      - {when: "'int' in x.dtype", kind: not_implemented, reason: "It hands integers to an ONNX op that takes only floats, so the model is invalid."}
