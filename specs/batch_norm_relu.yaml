# batch_norm_act_fuse_pass
version: 1
op: batch_norm_relu
extends: [fusion, fused_norm]
call: |
  y = paddle.nn.functional.batch_norm(x, mean, variance, gain, shift, epsilon=epsilon, data_format=data_format, use_global_stats=use_global_stats)
  out = paddle.nn.functional.relu(y)
  if shared: out = [out, y]
  return out
pir: pd_op.batch_norm_

dims: {height: {min: 2, opt: 3, max: 5}}
let: {filters: [3, 16]}

inputs:
  x: {dtype: float32, shape: {expr: "[[batch, filters], [batch, filters, height, 2] if data_format == 'NCHW' else [batch, height, 2, filters]]"}}

attrs:
  data_format: [NCHW, NHWC]
  use_global_stats: {values: [true], optional: true}

cases:
  - {shared: true}
  - {epsilon: 0.5}
  - {use_global_stats: false, data_format: NCHW, filters: 3, x: {shape: [batch, 3, height, 2]}}
