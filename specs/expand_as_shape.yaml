version: 1
op: expand_as_shape
extends: movement
# Older programs hold the other tensor's shape, and not the tensor.
call: legacy.expand_as_v2(X=x, target_shape=target_shape) -> Out
pir: pd_op.expand_as

inputs:
  x: {shape: [[3, 1], [], [4]]}

attrs:
  target_shape: [[3, 4], [2, 3, 4]]
