version: 1
op: conv2d_transpose
extends: convolution
call: paddle.nn.functional.conv2d_transpose
pir:
  pd_op.conv2d_transpose: &names {when: not depthwise, weight: filter, stride: strides, dilation: dilations,
    output_size: {is: output_size or None}, padding: {is: paddings if padding_algorithm == 'EXPLICIT' else padding_algorithm}}
  pd_op.depthwise_conv2d_transpose: {<<: *names, when: depthwise}

let:
  per_group: [1, {is: "max(2, real_channels)"}]
  filters_per_group: [1, {is: "max(3, real_filters)"}]
  kernel: [[3, 3], [2, 4]]
  channels: groups * per_group
  depthwise: groups > 1 and weight.shape[:2] == [groups, 1]
  extra: output_padding or [0, 0]
  after: "[0, 0] if not is_list(padding) else padding[1::2] if len(padding) == 4 else padding"
  # Whether SAME gives another size than the input's times the stride.
  unscaled: padding == 'SAME' and any([s > 1 and (x.dynamic[2] or (n - 1) % s + e != s - 1) for n, s, e in zip(plane, stride, extra)])

inputs:
  weight: {dtype: {same_as: x}, shape: {is: "[channels, filters_per_group] + kernel"}, form: [parameter, feed]}

attrs:
  groups: [1, 2]
  stride: [[1, 1], [2, 2], [3, 2]]
  dilation: [[1, 1], [2, 1], [1, 2]]
  padding: [0, [1, 2], [1, 0, 2, 3], SAME, VALID]
  output_padding: {expr: "[[stride[0] - 1, 0], [0, stride[1] - 1]]", optional: true}
  output_size:
    is: "[size * stride[k] + (kernel[k] - 1) * dilation[k] for k, size in enumerate(plane)]"
    when: padding in (0, 'VALID') and output_padding is None
    optional: true
    form: [literal, feed]

cases:
  - {dilation: [2, 1], padding: 0, weight: {form: parameter}, kernel: [3, 3], case: {data: infinite, precision: fp32}}
