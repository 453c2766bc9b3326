version: 1
op: soft_clip
call: custom_op.soft_clip
pir: custom_op.soft_clip

inputs:
  x: {dtype: float32, shape: {ranks: [1, 2, 4]}}

attrs:
  limit: [0.5, 1.0, 6.0]
