# A convolution, perhaps an added weight, and a batch norm.
version: 1
extends: [fused_conv, fused_norm]

inputs:
  addend:
    when: added
    dtype: float32
    shape: {expr: "[[1], [4], [1, 4, 1, 1] if data_format == 'NCHW' else [1, 1, 1, 4]]"}
    form: parameter

attrs:
  added: [false, true]
  norm_format: {is: data_format}

cases:
  - {data_format: NCHW, groups: 1, added: false, shared: true}
  - {data_format: NCHW, groups: 1, added: false, epsilon: 0.5}
  - {data_format: NCHW, groups: 1, added: false, norm_format: NHWC}
  - {data_format: NCHW, groups: 1, added: false, mean: {form: feed}}
  - {data_format: NCHW, groups: 1, added: true, addend: {shape: [1, 4]}}
  - {data_format: NCHW, groups: 1, added: true, addend: {shape: [1], form: feed}}
  # The kernel is not square.
  - {weight: {shape: [4, 4, 3, 1]}, groups: 1, data_format: NCHW, added: false}
