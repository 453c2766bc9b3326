# Ops that round floats and leave integers as they are.
version: 1
extends: unary_numeric

targets:
  paddle-trt:
    skip:
      - {when: x.dtype == 'int32' and large, kind: wrong_result, versions: {paddle-trt: "==3.3.1"}, reason: "It takes integers through float32, which loses digits."}
  onnx:
    skip:
      - {when: "'int' in x.dtype", kind: not_implemented, reason: "It hands integers to an ONNX op that takes only floats, so the model is invalid."}
