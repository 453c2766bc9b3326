version: 1
op: cumprod_directed
extends: [directed_scan, not_in_paddle_trt, not_in_onnx, not_in_lite]
call: paddle._C_ops.cumprod(x, axis, exclusive, reverse)
pir: {pd_op.cumprod: {axis: dim}}
