# yaml-language-server: $schema=schema.json
# Convolutions, pools, norms and interpolations.
version: 1
rewrites:
  conv-same-without-dilation:
    does: It drops the dilation, which Paddle ignores with SAME padding.
    ops: [pd_op.conv2d, pd_op.conv3d, pd_op.depthwise_conv2d]
    when: padding_algorithm == 'SAME' and max(dilations) > 1
    chain: |
      if input.ndim == 4: y = paddle.nn.functional.conv2d(input, filter, None, strides, 'SAME', 1, groups, data_format)
      else: y = paddle.nn.functional.conv3d(input, filter, None, strides, 'SAME', 1, groups, data_format)
      return y

  conv-with-spare-filter:
    does: It adds a filter and drops that channel, so that their number is no multiple of 8.
    ops: [pd_op.conv2d]
    when:
      - data_format == 'NCHW' and any(input.dynamic[2:]) and groups == 1 and not any(filter.dynamic)
      - filter.shape[0] % 8 == 0 and filter.shape[2:] in [[3, 3], [5, 5], [7, 7]]
    let: {padding: paddings if padding_algorithm == 'EXPLICIT' else padding_algorithm}
    chain: |
      more = paddle.concat([filter, filter[:1]])
      return paddle.nn.functional.conv2d(input, more, None, strides, padding, dilations)[:, :filter.shape[0]]

  pointwise-conv-as-matmul:
    does: It multiplies the filters with the pixels as matrices, so their number may change.
    ops: [pd_op.conv2d]
    when:
      - any(filter.dynamic) and filter.shape[2:] == [1, 1] and data_format == 'NCHW'
      - groups == 1 and strides == [1, 1] and not any(paddings)
    chain: |
      y = paddle.matmul(paddle.squeeze(filter, [2, 3]), paddle.reshape(input, [0, 0, -1]))
      return paddle.reshape(y, [0, 0] + input.shape[2:])

  conv-transpose-cut-to-size:
    does: It computes the whole result, adds zeros after it, and cuts out the size that is asked for.
    ops: [pd_op.conv2d_transpose, pd_op.depthwise_conv2d_transpose]
    when:
      - form.output_size == 'literal' and output_size and data_format == 'NCHW'
      - padding_algorithm == 'EXPLICIT' and not any(x.dynamic[2:])
    let:
      starts: "paddings if len(paddings) == 2 else [paddings[0], paddings[2]]"
      ends: "[start + size for start, size in zip(starts, output_size)]"
    chain: |
      whole = paddle.nn.functional.conv2d_transpose(x, filter, None, strides, dilation=dilations, groups=groups)
      return paddle.slice(paddle.nn.functional.pad(whole, [0, strides[1], 0, strides[0]]), [2, 3], starts, ends)

  deformable-conv-by-gather:
    does: It looks up the four pixels around each point, blends them, and convolves the results with a kernel of 1.
    ops: [pd_op.deformable_conv]
    when: not x.dynamic[1] and not any(filter.dynamic) and x.dtype == 'float32'
    let:
      taps: prod(filter.shape[2:])
      depth: x.shape[1] // deformable_groups
      tap_rows: "[float(k // filter.shape[3] * dilations[0] - paddings[0]) for k in range(taps)]"
      tap_columns: "[float(k % filter.shape[3] * dilations[1] - paddings[1]) for k in range(taps)]"
    chain: |
      sizes, windows = paddle.cast(paddle.shape(x), 'int64'), paddle.cast(paddle.shape(offset), 'int64')
      height, width, rows, columns = sizes[2:3], sizes[3:4], windows[2:3], windows[3:4]
      # Each row of the table is one pixel of one group. A border of zeros stands for all that lies outside.
      framed = paddle._C_ops.pad(x, [0, 0, 0, 0, 1, 1, 1, 1], 0.0)
      table = paddle.reshape(paddle.transpose(paddle.reshape(framed, [0, deformable_groups, depth, -1]), [0, 1, 3, 2]), [-1, depth])
      zero, one = paddle.zeros([1], 'int64'), paddle.ones([1], 'int64')
      planes = paddle.arange(zero, sizes[:1] * paddle.full([1], deformable_groups, 'int64'), one, 'int64')
      # These have the axes plane, tap, row and column.
      moves = paddle.reshape(offset, paddle.concat([paddle.assign([-1, taps, 2]), rows, columns]))
      down = paddle.reshape(paddle.cast(paddle.arange(zero, rows, one, 'int64'), x.dtype) * strides[0], [-1, 1])
      across = paddle.cast(paddle.arange(zero, columns, one, 'int64'), x.dtype) * strides[1]
      v = paddle.reshape(paddle.to_tensor(tap_rows, x.dtype), [-1, 1, 1]) + down + moves[:, :, 0]
      u = paddle.reshape(paddle.to_tensor(tap_columns, x.dtype), [-1, 1, 1]) + across + moves[:, :, 1]
      edge = paddle.full([1], -1, x.dtype)
      inside = (v > edge) & (u > edge) & (v < paddle.cast(height, x.dtype)) & (u < paddle.cast(width, x.dtype))
      v, u = paddle.where(inside, v, paddle.full_like(v, -1)), paddle.where(inside, u, paddle.full_like(u, -1))
      top, left, line = paddle.floor(v), paddle.floor(u), width + one + one
      row = paddle.reshape(planes, [-1, 1, 1, 1]) * (height + one + one) + paddle.cast(top, 'int64') + one
      corner = paddle.reshape(row * line + paddle.cast(left, 'int64') + one, [-1])
      # A point outside reads only the border.
      step = paddle.reshape(paddle.cast(inside, 'int64'), [-1])
      a, b, c, d = [paddle.gather(table, corner + step * more) for more in [zero, one, line, line + one]]
      low, right = paddle.reshape(v - top, [-1, 1]), paddle.reshape(u - left, [-1, 1])
      high, near = 1 - low, 1 - right
      points = high * near * a + high * right * b + low * near * c + low * right * d
      if mask is not None: points = points * paddle.reshape(mask, [-1, 1])
      points = paddle.reshape(points, paddle.concat([paddle.assign([-1, taps]), rows * columns, paddle.assign([depth])]))
      stacked = paddle.transpose(points, [0, 3, 1, 2])
      stacked = paddle.reshape(stacked, paddle.concat([sizes[:1], paddle.assign([x.shape[1] * taps]), rows, columns]))
      return paddle.nn.functional.conv2d(stacked, paddle.reshape(filter, [0, -1, 1, 1]), groups=groups)

  adaptive-pool-by-slices:
    does: It slices out each band of rows and reduces it, and then each band of columns.
    ops: [pd_op.pool2d]
    when:
      - adaptive and not global_pooling and data_format == 'NCHW' and form.kernel_size == 'literal'
      - 1 < max(kernel_size) <= 32 and (any(x.dynamic[2:]) or any([size % n for size, n in zip(x.shape[2:], kernel_size)]))
    let: {rows: "kernel_size[0]", columns: "kernel_size[1]", each_row: range(rows), each_column: range(columns)}
    chain: |
      height, width = x.shape[2:]
      bands = [x[:, :, height * k // rows:(height * (k + 1) + rows - 1) // rows] for k in each_row]
      x = paddle.concat([paddle.mean(b, 2, True) if pooling_type == 'avg' else paddle.max(b, 2, True) for b in bands], 2)
      bands = [x[:, :, :, width * k // columns:(width * (k + 1) + columns - 1) // columns] for k in each_column]
      return paddle.concat([paddle.mean(b, 3, True) if pooling_type == 'avg' else paddle.max(b, 3, True) for b in bands], 3)

  batch-norm-for-inference:
    does: It clears the flags for training, which Paddle ignores when it uses the global statistics.
    ops: [pd_op.batch_norm]
    when: use_global_stats and trainable_statistics
    chain: return paddle._C_ops.batch_norm(x, mean, variance, scale, bias, True, momentum, epsilon, data_format, True, False)[:1]

  group-norm-written-out:
    does: It normalises each group with a mean and a variance, and then scales the channels.
    ops: [pd_op.group_norm]
    options: opset >= 13 or opset == 'auto'
    when:
      - data_format[1] == 'C' and x.rank > 2 and not x.dynamic[1] and 0 not in x.shape
      - x.rank != 4 or groups == 1 or (form.scale is None) != (form.bias is None)
    let: {along: "[-1] + [1] * (x.rank - 2)"}
    chain: |
      rows = paddle.reshape(x, [0, groups, -1])
      centred = rows - paddle.mean(rows, 2, True)
      # In float16 the square of 256 is infinite.
      shrink = paddle.reciprocal(paddle.max(paddle.abs(centred), 2, True) + 1)
      small = centred * shrink
      y = paddle.reshape(small * paddle.rsqrt(paddle.mean(small * small, 2, True) + shrink * shrink * epsilon), paddle.shape(x))
      if scale is not None: y = y * paddle.reshape(scale, along)
      return y if bias is None else y + paddle.reshape(bias, along)

  layer-norm-over-one-axis:
    does: It joins the normalised axes into one, and adds a scale of 1 or a bias of 0 if that is missing.
    ops: [pd_op.layer_norm]
    when:
      - x.dtype == 'float32' and min(x.shape[begin_norm_axis:]) > 0 and 0 not in x.shape
      - begin_norm_axis < x.rank - 1 or form.scale is None or form.bias is None
    let: {size: "prod(x.shape[begin_norm_axis:])"}
    chain: |
      if scale is None: scale = paddle.ones([size], x.dtype)
      if bias is None: bias = paddle.zeros([size], x.dtype)
      y = paddle.nn.functional.layer_norm(paddle.reshape(x, [-1, size]), [size], scale, bias, epsilon)
      return paddle.reshape(y, paddle.shape(x))

  interpolation-of-first-pixel:
    does: For a size of 1, it first slices out the pixel that Paddle takes.
    ops: [pd_op.bilinear_interp]
    when:
      - 1 in [out_h, out_w] and not align_corners and align_mode == 0 and data_format == 'NCHW'
      - form.out_size is None and form.size_tensor is None and form.scale_tensor is None and not scale
    chain: |
      if out_h == 1: x = x[:, :, :1]
      if out_w == 1: x = x[:, :, :, :1]
      return paddle.nn.functional.interpolate(x, [out_h, out_w], mode='bilinear')

  interpolation-in-float64:
    does: It interpolates in float64, which oneDNN leaves to Paddle's own kernel.
    ops: [pd_op.bilinear_interp, pd_op.nearest_interp]
    when: x.dtype == 'float32'
    chain: |
      wide = paddle.cast(x, 'float64')
      if op == 'pd_op.bilinear_interp':
        y = paddle._C_ops.bilinear_interp(wide, out_size, size_tensor, scale_tensor, data_format, out_d, out_h, out_w, scale, interp_method, align_corners, align_mode)
      else:
        y = paddle._C_ops.nearest_interp(wide, out_size, size_tensor, scale_tensor, data_format, out_d, out_h, out_w, scale, interp_method, align_corners, align_mode)
      return paddle.cast(y, x.dtype)
