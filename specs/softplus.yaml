version: 1
op: softplus
extends: unary_float
call: paddle.nn.functional.softplus
pir: pd_op.softplus

let:
  # Above threshold / beta, the result is x itself.
  passes_threshold: [false, true]

inputs:
  x:
    values: {range: [-2, 0.5]}
    edges: [-100, -20, 0, 0.5, "1.5 if passes_threshold else None", "15 if passes_threshold else None", "100 if passes_threshold else None"]

attrs:
  beta: {values: [0.5, 2.0], optional: true}
  threshold: {values: [1.0], optional: true}

targets:
  paddle-trt:
    skip:
      - {when: passes_threshold and 0 not in x.shape, kind: wrong_result, reason: "It clips x at the threshold, where Paddle gives x itself above it."}
  onnx:
    teller:
      - {when: "beta not in [None, 1] or threshold not in [None, 20]", kind: not_implemented, reason: It takes only the default beta and threshold.}
    skip:
      - when: beta is None and threshold is None
        kind: not_implemented
        reason: It cannot read arguments that Paddle stores as doubles, and so declines the defaults too.
