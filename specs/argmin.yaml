version: 1
op: argmin
extends: arg_reduction
call: paddle.argmin
pir: {pd_op.argmin: {keepdim: keepdims, axis: {is: None if flatten else axis}}}

let: {sign: "-1"}

compare: {indices_of: x, axis: axis}
