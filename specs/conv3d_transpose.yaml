# yaml-language-server: $schema=schema.json
version: 1
op: conv3d_transpose
extends: also_float64
call: paddle.nn.functional.conv3d_transpose
pir:
  pd_op.conv3d_transpose: {weight: filter}

dims: {batch: {min: 1, opt: 2, max: 3}, depth: {min: 2, opt: 3, max: 4}, height: {min: 3, opt: 4, max: 5}, width: {min: 4, opt: 5, max: 6}}
let: {kernel: [[1, 1, 1], [2, 3, 3], [3, 1, 2]], volume: "[depth, height, width]"}

inputs:
  x: {dtype: float32, shape: {is: "[batch, 2 * groups] + volume if data_format == 'NCDHW' else [batch] + volume + [2 * groups]"}}
  weight: {dtype: {same_as: x}, shape: {is: "[2 * groups, 3] + kernel"}, form: [parameter, feed]}

attrs:
  groups: [1, 2]
  stride: [[1, 1, 1], [2, 2, 2], [1, 2, 3]]
  dilation: [[1, 1, 1], [2, 1, 2]]
  padding: [0, [0, 1, 1], [1, 0, 0, 1, 2, 1], SAME, VALID]
  output_padding: {is: "[step - 1 for step in stride]", optional: true}
  output_size:
    is: "[size * stride[k] + (kernel[k] - 1) * dilation[k] for k, size in enumerate(volume)]"
    when: padding in (0, 'VALID') and output_padding is None
    optional: true
  data_format: [NCDHW, NDHWC]

cases:
  - {dilation: [2, 1, 2], padding: 0, weight: {form: parameter}, kernel: [2, 3, 3], case: {data: infinite, precision: fp32}}
  - {dilation: [3, 1, 2], padding: [0, 1, 2], stride: [2, 2, 2], kernel: [2, 3, 3], weight: {form: parameter}}
  - {dilation: [3, 1, 2], padding: [1, 0, 2, 3, 5, 4], stride: [2, 2, 2], kernel: [2, 3, 3], weight: {form: parameter}}
