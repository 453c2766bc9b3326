version: 1
op: expand_as
extends: movement
call: paddle.expand_as
pir: pd_op.expand_as

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

inputs:
  x: {shape: {expr: "unique([y.shape, [], y.shape[1:], [1] * y.rank, [1 if k else n for k, n in enumerate(y.shape)]])"}}
  y: {dtype: float32, shape: [[width], [], [batch, 3, width], [0, 3]]}

require:
  - broadcast_shape(x.shape, y.shape) == y.shape
