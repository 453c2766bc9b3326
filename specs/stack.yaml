version: 1
op: stack
extends: joining
call: paddle.stack
pir: pd_op.stack

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

inputs:
  x: {shape: [[width], [], [batch, 1], [batch, 4, width], [0, 3]]}

attrs:
  axis: {range: ["-x[0].rank - 1", "x[0].rank"], optional: true}

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  - {x: {dtype: float32, shape: [1], count: 2}, axis: 0, weighted: false}
  - {x: {dtype: float32, shape: [1], count: 2}, axis: 1, weighted: false}
  - {x: {dtype: float32, shape: [1], count: 2}, axis: -2, weighted: false}
