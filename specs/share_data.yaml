version: 1
op: share_data
extends: [any_tensor, large_integers]
call: paddle._C_ops.share_data(x)
pir: pd_op.share_data

inputs:
  x: {shape: [{ranks: [0, 3]}, [0, 3]]}

cases:
  - {x: {dtype: float64}}

skip:
  - when: case.neighbours in ['shared_input', 'after_itself']
    kind: reference
    reason: The result shares its memory with an input, and Paddle's executor lets that input's other reader write over both.
