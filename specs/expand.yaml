version: 1
op: expand
extends: movement
call: paddle.expand
pir: pd_op.expand

dims:
  batch: {min: 1, opt: 2, max: 4}
  copies: {min: 1, opt: 3, max: 5}

let:
  new: {expr: "[[copies], [2, 1]] + ([[]] if x.rank else []) + [[0]]"}
  kept: [false, true]

inputs:
  x: {shape: [[batch, 1], [], [1], [1, batch, 1, 5], [0, 1]]}

attrs:
  shape: {is: "new + [copies if n == 1 and not kept else -1 if kept else n for n in x.shape]", form: [literal, constant, feed, items], dtype: [int32, int64]}

targets:
  paddle-trt:
    skip:
      - {when: "len(shape) > x.rank and shape[0] == 0", kind: wrong_result, reason: "The size is the larger of the old and the new, so a new axis of 0 becomes 1."}
  onnx:
    skip:
      - {when: "len(shape) > x.rank and shape[0] == 0", kind: wrong_result, reason: "The size is the larger of the old and the new, so a new axis of 0 becomes 1."}
  lite:
    skip:
      - {when: form.shape == 'items', kind: not_implemented, reason: "It lacks the `size` op, which Paddle adds for a list that holds a tensor."}
      - {when: form.shape == 'literal' and 0 in shape, kind: not_implemented, reason: A legacy program cannot hold a size of 0.}
      - {when: "form.shape in ['constant', 'feed'] and len(shape) > x.rank and shape[0] == 0", kind: crash, reason: It aborts on a new axis of size 0.}
      - {when: element == 'float64', kind: wrong_result, reason: Paddle-Lite reads float64 as another dtype.}
