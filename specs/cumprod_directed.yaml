version: 1
op: cumprod_directed
extends: directed_scan
call: paddle._C_ops.cumprod(x, axis, exclusive, reverse)
pir: {pd_op.cumprod: {axis: dim}}
