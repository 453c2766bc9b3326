version: 1
op: argmin
extends: [arg_reduction, not_in_lite]
call: paddle.argmin
pir: {pd_op.argmin: {keepdim: keepdims, axis: {is: None if flatten else axis}}}

let: {sign: "-1"}

targets:
  paddle-trt:
    skip:
      - when: x.rank > 2 and not keepdim and sum(x.dynamic) - x.dynamic[axis or 0] > 1
        kind: not_implemented
        reason: The axis is dropped by a reshape with a -1 for each dynamic size, and TensorRT allows one.
