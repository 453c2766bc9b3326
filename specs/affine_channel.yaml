# yaml-language-server: $schema=schema.json
version: 1
op: affine_channel
extends: also_float64
call: paddle._C_ops.affine_channel(x, scale, bias, data_layout)
pir: pd_op.affine_channel

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 4, max: 6}, width: {min: 1, opt: 5, max: 7}}

let:
  channels: [1, 4]
  spatial: [0, 1, 2]
  plane: "[height, width][:spatial]"

inputs:
  x: {dtype: float32, shape: {is: "[batch, channels] + plane if data_layout == 'NCHW' else [batch] + plane + [channels]"}}
  scale: {dtype: {same_as: x}, shape: {is: "[channels]"}, form: [parameter, feed], edges: [0]}
  bias: {dtype: {same_as: x}, shape: {same_as: scale}, form: [parameter, feed]}

attrs:
  # AnyLayout is the default, and has the channels last.
  data_layout: [NCHW, NHWC, AnyLayout]
