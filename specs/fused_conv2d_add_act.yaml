version: 1
op: fused_conv2d_add_act
call: legacy.fused_conv2d_add_act(Input=input, Filter=filter, Bias=bias, strides=strides, paddings=paddings,
  padding_algorithm=padding_algorithm, dilations=dilations, groups=groups, data_format=data_format, activation=activation) -> Output
pir: pd_op.fused_conv2d_add_act
# The op has a kernel only for GPUs.
reference: |
  y = paddle._C_ops.conv2d(input, filter, strides, paddings, padding_algorithm, dilations, groups, data_format)
  return paddle.add(y, bias)

dims:
  batch: {min: 1, opt: 2, max: 3}
  height: {min: 5, opt: 8, max: 12}
  width: {min: 5, opt: 9, max: 14}

let:
  filters: [2, 8]
  kernel: [[1, 1], [3, 3], [2, 3]]

inputs:
  input: {dtype: float32, shape: [[batch, 4, height, width]]}
  filter: {dtype: float32, shape: {is: "[filters, 4 // groups] + kernel"}, form: parameter}
  bias: {dtype: float32, shape: {is: "[1, filters, 1, 1]"}, form: parameter}

attrs:
  strides: [[1, 1], [2, 1]]
  paddings: [[0, 0], [1, 2], [1, 0, 2, 3]]
  padding_algorithm: [EXPLICIT, SAME, VALID]
  dilations: [[1, 1], [1, 2]]
  groups: [1, 2]
  data_format: NCHW
  # Paddle's pass for TensorRT fuses the bias alone.
  activation: identity

require:
  - padding_algorithm == 'EXPLICIT' or paddings == [0, 0]
