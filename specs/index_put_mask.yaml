version: 1
op: index_put_mask
extends: movement
call: paddle._C_ops.index_put(x, indices, value, accumulate)
pir: pd_op.index_put

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

let:
  depth: {range: [1, x.rank]}
  truths: [some, none, all]

inputs:
  x: {dtype: [float32, int32, bool], shape: [[width], [batch, 3, width]]}
  indices:
    count: 1
    dtype: bool
    shape: {is: "x.shape[:depth]"}
    values: {range: ["1 if truths == 'all' else 0", "0 if truths == 'none' else 1"]}
  # There can be a value for each true element only where their number is known.
  value:
    dtype: {same_as: x}
    shape: {expr: "unique([[], x.shape[depth:]] + ([[prod(x.shape[:depth])] + x.shape[depth:]] if truths == 'all' else []))"}

attrs:
  accumulate: [false, true]

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  # A mask beside an index.
  - {x: {dtype: float32, shape: [4, 3]}, indices: {dtype: [bool, int64], shape: [[4], [1]]}, value: {shape: []}, truths: some}
