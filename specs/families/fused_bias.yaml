# A weight that is added to a convolution's result. Which of its shapes is a bias depends on the layout.
version: 1

dims:
  # As many rows as filters, so that a column looks like a bias too.
  height: {min: 3, opt: 4, max: 6}

inputs:
  addend: {dtype: float32, shape: [[1, 4, 1, 1], [1, 1, 1, 4], [4], [1], [1, 4]], form: parameter}

attrs:
  swapped: false

cases:
  - {data_format: NCHW, addend: {shape: [4, 1, 1]}}
  - {data_format: NCHW, addend: {shape: []}}
  - {data_format: NCHW, addend: {shape: [5]}, width: 5}
  - {data_format: NCHW, addend: {shape: [1, 4, 1, 1], form: feed}}
  - {data_format: NCHW, addend: {shape: [1, 4, 1, 1]}, swapped: true}
  - {data_format: NCHW, addend: {shape: [1, 4, 1, 1]}, shared: true}
  # The kernel is not square.
  - {weight: {shape: [4, 4, 3, 1]}, groups: 1, data_format: NCHW, addend: {shape: [1, 4, 1, 1]}}

require:
  - case.precision == 'fp32'
  # With the channels last, this addend goes with the rows.
  - data_format == 'NCHW' or addend.shape != [1, 4, 1, 1] or height == 4
