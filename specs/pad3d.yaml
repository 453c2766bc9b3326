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

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: float32, shape: [3, 4, 5, 6, 7]}, pad: [1, 2, 0, 5, 4, 3], mode: constant, data_format: NCDHW}
  - {x: {dtype: float32, shape: [3, 4, 5, 6, 7]}, pad: [1, 2, 0, 5, 4, 3], mode: replicate, data_format: NDHWC}
  # Earlier plans had these cases. They are pinned so that their ids stay.
  - {x: {dtype: int64, shape: [3, 4, 5]}, pad: {value: [5, 1], form: feed, dtype: int32}, mode: replicate, value: null, data_format: NCL, large: false, case: {mode: dynamic}}
  - {x: {dtype: int64, shape: [3, 1, 5]}, pad: [5, 1], mode: constant, value: -1.5, data_format: NCL, large: false, case: {mode: static}}
  - {x: {dtype: int64, shape: [3, 4, 5, 1]}, pad: {value: [2, 0, 2, 1], form: feed, dtype: int32}, mode: constant, value: -1.5, data_format: NCHW, large: false, case: {mode: dynamic}}
  - {x: {dtype: int32, shape: [3, 4, 5, 1]}, pad: {value: [5, 1, 1, 1], form: feed, dtype: int32}, mode: replicate, value: null, data_format: NCHW, large: true, case: {mode: static}}
  - {x: {dtype: int64, shape: [3, 4, 5]}, pad: [1, 2], mode: replicate, value: null, data_format: NCL, large: false, case: {mode: dynamic}}
  - {x: {dtype: int64, shape: [3, 4, 5]}, pad: {value: [2, 0], form: feed, dtype: int32}, mode: constant, value: -1.5, data_format: NCL, large: false, case: {mode: dynamic}}
  - {x: {dtype: int64, shape: [3, 4, 5, 1]}, pad: [1, 2, 0, 1], mode: replicate, value: null, data_format: NCHW, large: false, case: {mode: static}}
  - {x: {dtype: int32, shape: [3, 4, 5, 6]}, pad: [2, 0, 2, 1], mode: reflect, value: null, data_format: NCHW, large: true, case: {mode: static}}
