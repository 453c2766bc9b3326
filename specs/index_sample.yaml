version: 1
op: index_sample
extends: movement
call: paddle.index_sample
pir: pd_op.index_sample

dims:
  rows: {min: 1, opt: 3, max: 5}
  width: {min: 1, opt: 5, max: 8}
  picks: {min: 1, opt: 4, max: 9}

inputs:
  x: {dtype: [float32, int32, int64], shape: [[rows, width], [2, width], [rows, 1], [0, 3]]}
  index:
    dtype: [int32, int64]
    shape: {expr: "[[x.shape[0], n] for n in [picks, 1, 0]]"}
    form: [feed, parameter]
    # Paddle refuses a negative index.
    values: {range: [0, "x.shape[1] - 1"]}
    edges: [0, "x.shape[1] - 1"]
