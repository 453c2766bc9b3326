version: 1
op: pad3d
extends: [also_float64, large_integers]
call: paddle.nn.functional.pad
pir:
  pd_op.pad3d: {pad: paddings, value: {is: pad_value or None}}

inputs:
  x: {dtype: [float32, int32, int64], shape: {ranks: [3, 4, 5]}}

attrs:
  pad: {expr: "[widths[:2 * x.rank - 4] for widths in ([1, 2, 0, 1, 2, 0], [2, 0, 2, 1, 0, 1], [5, 1, 1, 1, 1, 1])]", form: [literal, feed]}
  mode: [constant, reflect, replicate, circular]
  value: {values: [-1.5], optional: true, when: mode == 'constant'}
  data_format: {expr: "[['NCL', 'NLC'], ['NCHW', 'NHWC'], ['NCDHW', 'NDHWC']][x.rank - 3]"}

require:
  - mode != 'reflect' or all([width < x.shape[-1 - k // 2 - (data_format[1] != 'C')] for k, width in enumerate(pad)])
