version: 1
op: argmax
extends: arg_reduction
call: paddle.argmax
pir: {pd_op.argmax: {keepdim: keepdims, axis: {is: None if flatten else axis}}}

let: {sign: "1"}

targets:
  lite:
    skip:
      - {when: x.rank == 0, kind: crash, reason: The shape check aborts on a 0-D tensor.}
      - {when: "axis is None and prod(x.shape[1:]) > 1", kind: wrong_result, reason: "It ignores `flatten`, and searches axis 0."}
