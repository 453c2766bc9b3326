version: 1
op: conv3d
extends: weighted
call: paddle.nn.functional.conv3d
pir:
  pd_op.conv3d: {x: input, weight: filter, dilation: dilations, padding: {is: paddings if padding_algorithm == 'EXPLICIT' else padding_algorithm}}

dims: {batch: {min: 1, opt: 2, max: 3}, depth: {min: 3, opt: 4, max: 5}, height: {min: 5, opt: 6, max: 7}, width: {min: 5, opt: 7, max: 8}}
let: {kernel: [[1, 1, 1], [2, 3, 3], [2, 1, 3]], volume: "[depth, height, width]"}

inputs:
  x: {dtype: float32, shape: {is: "[batch, 2 * groups] + volume if data_format == 'NCDHW' else [batch] + volume + [2 * groups]"}}
  weight: {dtype: {same_as: x}, shape: {is: "[3 * groups, 2] + kernel"}, form: [parameter, feed]}

attrs:
  groups: [1, 2]
  stride: [1, [1, 2, 3]]
  dilation: [1, [2, 1, 2]]
  padding: [0, [1, 0, 2], [1, 0, 2, 1, 0, 1], SAME, VALID]
  data_format: [NCDHW, NDHWC]

cases:
  - {x: {dtype: float64}}
  - {weight: {shape: [batch, 2, 1, 1, 1], form: feed}, groups: 1, padding: 0, data_format: NCDHW, case: {mode: dynamic}}
  - {kernel: [2, 3, 3], dilation: [3, 1, 2], padding: [1, 0, 2, 3, 5, 4], stride: 1, weight: {form: parameter}}

targets:
  tensorrt:
    teller:
      - {when: any(weight.dynamic), kind: not_supported, reason: The filter's shape must be known when the engine is built.}
