version: 1
op: unstack
extends: movement
call: paddle.unstack
pir: pd_op.unstack

inputs:
  x: {dtype: [float32, int32, int64], shape: {ranks: [1, 2, 3, 4]}}

attrs:
  axis: {axis_of: x, optional: true}

require:
  # The number of outputs is part of the graph.
  - not x.dynamic[axis or 0]
  - x.shape[axis or 0] <= 32

cases:
  - {x: {dtype: float32, shape: [0, 3]}, axis: 1}
