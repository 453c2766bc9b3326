# yaml-language-server: $schema=schema.json
# The legacy op takes its sizes as a list of tensors. In a model of Paddle 2, some have one axis and some have none.
version: 1
op: reshape_by_sizes
call: legacy.reshape2(X=x, ShapeTensor=sizes) -> Out, XShape [:1]
pir: pd_op.reshape

dims: {batch: {min: 1, opt: 2, max: 4}, width: {min: 1, opt: 4, max: 5}}
let: {ranks: [[1, 1], [0, 0], [0, 1], [1, 0]], wanted: "[-1, 3]"}

inputs:
  x: {dtype: float32, shape: [[batch, 3, width]]}
  sizes: {count: 2, dtype: int32, shape: {is: "[1] * ranks[item]"}, values: {range: ["wanted[item]", "wanted[item]"]}, form: parameter}

stress: false
