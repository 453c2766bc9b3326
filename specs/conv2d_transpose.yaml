version: 1
op: conv2d_transpose
extends: image
call: paddle.nn.functional.conv2d_transpose
pir:
  pd_op.conv2d_transpose: {when: not depthwise, weight: filter, dilation: dilations}
  pd_op.depthwise_conv2d_transpose: {when: depthwise, weight: filter, dilation: dilations}

let:
  per_group: [1, 2]
  filters_per_group: [1, 3]
  kernel: [[3, 3], [2, 4]]
  channels: groups * per_group
  depthwise: per_group == 1 and filters_per_group == 1 and groups > 1

inputs:
  weight: {dtype: {same_as: x}, shape: {is: "[channels, filters_per_group] + kernel"}, form: [parameter, feed]}

attrs:
  groups: [1, 2]
  stride: [[1, 1], [2, 2], [3, 2]]
  dilation: [[1, 1], [2, 1]]
  padding: [0, [1, 2], [1, 0, 2, 1], SAME, VALID]
  output_padding: {expr: "[[stride[0] - 1, 0], [0, stride[1] - 1]]", optional: true}
  output_size:
    is: "[size * stride[k] + (kernel[k] - 1) * dilation[k] for k, size in enumerate(plane)]"
    when: padding in (0, 'VALID') and output_padding is None
    optional: true
    form: [literal, feed]
