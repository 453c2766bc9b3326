version: 1
op: share_data_
extends: [any_tensor, large_integers, shared_memory]
call: paddle._C_ops.share_data_(x)
pir: pd_op.share_data_

inputs:
  x: {shape: [{ranks: [0, 3]}, [0, 3]]}

cases:
  - {x: {dtype: float64}}
