version: 1
op: expand_as
extends: [movement, not_in_lite]
call: paddle.expand_as
pir: pd_op.expand_as

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

inputs:
  x: {shape: {expr: "unique([y.shape, [], y.shape[1:], [1] * y.rank, [1 if k else n for k, n in enumerate(y.shape)]])"}}
  y: {dtype: float32, shape: [[width], [], [batch, 3, width], [0, 3]]}

targets:
  paddle-trt:
    skip:
      - {when: 0 in y.shape and not empty, kind: not_supported, reason: Paddle's engine op refuses a `y` with no elements.}
  onnx:
    skip:
      - {when: y.rank == 0, kind: not_implemented, reason: It takes the shape of a 0-D `y` for a missing one.}
      - {when: any(y.dynamic), kind: crash, reason: "It expands to the declared shape of `y`, with -1 for a dynamic axis."}
