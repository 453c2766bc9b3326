version: 1
op: softmax
extends: softmax
call: paddle.nn.functional.softmax
pir: pd_op.softmax

targets:
  paddle-trt:
    skip:
      - {when: x.rank < 2, kind: not_implemented, versions: {paddle-trt: "==0.0.0"}, reason: It hands TensorRT a softmax of fewer than two axes.}
  lite:
    skip:
      - {when: 0 in x.shape, kind: crash, reason: It divides by zero on an input with no elements.}
      - when: "spread > 100 and x.rank > 1 and axis is not None and 0 not in x.shape and prod(x.shape[axis % x.rank + 1:]) > 1"
        kind: wrong_result
        reason: It takes off the largest value of all the later axes too, so a slice far below that gives NaN.
