version: 1
op: share_data
extends: [any_tensor, large_integers, shared_memory]
call: paddle._C_ops.share_data(x)
pir: pd_op.share_data

inputs:
  x: {shape: [{ranks: [0, 3]}, [0, 3]]}

cases:
  - {x: {dtype: float64}}
