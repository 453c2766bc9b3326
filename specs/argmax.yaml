version: 1
op: argmax
extends: arg_reduction
call: paddle.argmax
pir: {pd_op.argmax: {keepdim: keepdims, axis: {is: None if flatten else axis}}}

let: {sign: "1"}

compare: {indices_of: x, axis: axis}
