# yaml-language-server: $schema=schema.json
# Edits of how an op is written in a saved file.
version: 1
rewrites:
  doubles-as-floats:
    does: It writes the op's numbers as floats, as Paddle did before 3.3.
    ops: [pd_op.bicubic_interp, pd_op.bilinear_interp, pd_op.linear_interp, pd_op.nearest_interp, pd_op.trilinear_interp,
      pd_op.group_norm, pd_op.leaky_relu, pd_op.pad3d, pd_op.softplus]
    json: {floats: [scale, epsilon, negative_slope, pad_value, beta, threshold]}

  relu6-with-threshold:
    does: It adds the attribute threshold, which is always 6.
    ops: [pd_op.relu6]
    pdmodel: {attrs: {threshold: 6.0}}

  swish-with-beta:
    does: It adds the attribute beta, which is always 1.
    ops: [pd_op.swish]
    pdmodel: {attrs: {beta: 1.0}}

  flatten-with-xshape:
    does: It adds the output XShape, which nothing reads.
    ops: [pd_op.flatten]
    when: x.rank > 0
    pdmodel: {outputs: [XShape]}

  instance-norm-with-statistics:
    does: It adds the outputs SavedMean and SavedVariance, which nothing reads.
    ops: [pd_op.instance_norm]
    when: x.rank == 4
    pdmodel: {outputs: [SavedMean, SavedVariance]}

  temporal-shift-with-misspelt-ratio:
    does: It repeats shift_ratio under the name shift_radio.
    ops: [pd_op.temporal_shift]
    pdmodel: {attrs: {shift_radio: shift_ratio}}

  depthwise-transpose-as-grouped:
    does: It names the op conv2d_transpose, which computes the same with its groups.
    ops: [pd_op.depthwise_conv2d_transpose]
    pdmodel: {type: conv2d_transpose}

  reduction-with-int32-axes:
    does: It writes the axes as int32.
    ops: [pd_op.all, pd_op.any]
    when: x.dtype == 'bool' and len(axis) == 1 and x.rank > 0 and 0 not in x.shape
    pdmodel: {attrs: {dim: axis}}
