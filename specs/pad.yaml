version: 1
op: pad
extends: [also_float64, large_integers]
call: paddle.nn.functional.pad
pir:
  pd_op.pad: {pad: paddings, value: pad_value}

inputs:
  x: {dtype: [float32, int32, int64], shape: [{ranks: [1, 2, 4]}, [0, 3]]}

attrs:
  pad: {expr: "[widths[-2 * x.rank:] for widths in ([0] * 8, [0, 0, 0, 0, 1, 2, 3, 0], [1, 0, 0, 2, 2, 1, 0, 3])]"}
  value: {values: [0.0, -1.5], optional: true, form: [literal, feed]}

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: float32, shape: [3, 4, 5, 6]}, pad: [1, 0, 2, 3, 5, 4, 7, 6]}
