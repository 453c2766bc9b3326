version: 1
op: log_softmax
extends: softmax
call: paddle.nn.functional.log_softmax
pir: pd_op.log_softmax

skip:
  - {when: "spread > 64 or case.data in ['large', 'infinite'] or case.data == 'ties' and top > 64", kind: reference, reason: Paddle's CPU kernel raises any value that is more than 64 below the largest to that bound.}
