# yaml-language-server: $schema=schema.json
# Transposes around an op on a channels-last tensor, so that the op itself sees the channels first.
version: 1
rewrites:
  conv-channels-first:
    does: &does It moves the channels to the front, and back again after the op.
    ops: [pd_op.conv2d, pd_op.conv3d, pd_op.depthwise_conv2d]
    when: data_format in ['NHWC', 'NDHWC']
    let: {padding: &padding paddings if padding_algorithm == 'EXPLICIT' else padding_algorithm}
    chain: |
      if input.ndim == 4:
        y = paddle.nn.functional.conv2d(paddle.transpose(input, [0, 3, 1, 2]), filter, None, strides, padding, dilations, groups)
      else:
        y = paddle.nn.functional.conv3d(paddle.transpose(input, [0, 4, 1, 2, 3]), filter, None, strides, padding, dilations, groups)
      return paddle.transpose(y, [0, 2, 3, 1] if input.ndim == 4 else [0, 2, 3, 4, 1])

  conv-transpose-channels-first:
    does: *does
    ops: [pd_op.conv2d_transpose, pd_op.depthwise_conv2d_transpose]
    when: data_format == 'NHWC' and form.output_size == 'literal'
    let: {padding: *padding, size: output_size or None, extra: "0 if output_size else output_padding or 0"}
    chain: |
      x = paddle.transpose(x, [0, 3, 1, 2])
      y = paddle.nn.functional.conv2d_transpose(x, filter, None, strides, padding, extra, dilation=dilations, groups=groups, output_size=size)
      return paddle.transpose(y, [0, 2, 3, 1])

  pool-channels-first:
    does: *does
    ops: [pd_op.pool2d]
    when: data_format == 'NHWC' and form.kernel_size == 'literal' and (padding_algorithm != 'VALID' or not ceil_mode)
    let: {padding: *padding, size: "[1, 1] if global_pooling else kernel_size"}
    chain: |
      x = paddle.transpose(x, [0, 3, 1, 2])
      if pooling_type == 'avg' and (adaptive or global_pooling): y = paddle.nn.functional.adaptive_avg_pool2d(x, size)
      elif pooling_type == 'avg': y = paddle.nn.functional.avg_pool2d(x, size, strides, padding, ceil_mode, exclusive)
      elif adaptive or global_pooling: y = paddle.nn.functional.adaptive_max_pool2d(x, size)
      else: y = paddle.nn.functional.max_pool2d(x, size, strides, padding, ceil_mode=ceil_mode)
      return paddle.transpose(y, [0, 2, 3, 1])

  pool3d-channels-first:
    does: *does
    ops: [pd_op.pool3d]
    when: data_format == 'NDHWC'
    chain: |
      x = paddle.transpose(x, [0, 4, 1, 2, 3])
      y = paddle._C_ops.pool3d(x, kernel_size, strides, paddings, ceil_mode, exclusive, 'NCDHW', pooling_type, global_pooling, adaptive, padding_algorithm)
      return paddle.transpose(y, [0, 2, 3, 4, 1])

  batch-norm-channels-first:
    does: *does
    ops: [pd_op.batch_norm]
    when: data_format == 'NHWC' and x.rank > 2 and (use_global_stats or is_test and not trainable_statistics)
    let: &perms
      there: "[0, x.rank - 1] + range(1, x.rank - 1)"
      back: "[0] + range(2, x.rank) + [1]"
    chain: return paddle.transpose(paddle.nn.functional.batch_norm(paddle.transpose(x, there), mean, variance, scale, bias, epsilon=epsilon), back)

  group-norm-channels-first:
    does: *does
    ops: [pd_op.group_norm]
    when: data_format[-1] == 'C' and x.rank > 2
    let: *perms
    chain: return paddle.transpose(paddle.nn.functional.group_norm(paddle.transpose(x, there), groups, epsilon=epsilon, weight=scale, bias=bias), back)

  pixel-shuffle-channels-first:
    does: *does
    ops: [pd_op.pixel_shuffle]
    when: data_format == 'NHWC'
    chain: return paddle.transpose(paddle.nn.functional.pixel_shuffle(paddle.transpose(x, [0, 3, 1, 2]), upscale_factor), [0, 2, 3, 1])

  interpolation-channels-first:
    does: *does
    ops: [pd_op.bilinear_interp, pd_op.nearest_interp]
    when: data_format == 'NHWC' and x.rank == 4 and form.scale_tensor is None and not (interp_method == 'nearest' and align_corners)
    let: {fixed: "[out_h, out_w] if out_h > 0 else None"}
    chain: |
      x = paddle.transpose(x, [0, 3, 1, 2])
      size = size_tensor if size_tensor is not None else out_size if out_size is not None else None if scale else fixed
      y = paddle.nn.functional.interpolate(x, size, scale if size is None else None, interp_method, align_corners, align_mode)
      return paddle.transpose(y, [0, 2, 3, 1])
