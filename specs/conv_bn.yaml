# conv2d_bn_onednn_fuse_pass and conv2d_bias_bn_onednn_fuse_pass
version: 1
op: conv_bn
extends: fused_conv_norm
call: |
  y = paddle.nn.functional.conv2d(x, weight, padding=1, groups=groups, data_format=data_format)
  if added: y = paddle.add(y, addend)
  out = paddle.nn.functional.batch_norm(y, mean, variance, gain, shift, epsilon=epsilon, data_format=norm_format)
  if shared: out = [out, y]
  return out
