# yaml-language-server: $schema=schema.json
# Patterns that a converter fuses wrongly, said in ops that it leaves apart.
version: 1
rewrites:
  row-after-conv-subtracted:
    does: It subtracts the negated weight, which no pass takes for the convolution's bias.
    ops: [pd_op.add]
    made_by: {x: [pd_op.conv2d, pd_op.conv2d_transpose, pd_op.conv3d]}
    when:
      # After a channels-last conv3d, oneDNN gets a difference wrong too.
      - form.y == 'parameter' and x_data_format != 'NDHWC'
      - y.rank < x.rank or y.shape[1 if x_data_format[1] == 'C' else -1] != prod(y.shape)
    chain: return x - -y

  scale-after-quotient-as-product:
    does: It multiplies by a tensor, which no pass fuses into the division.
    ops: [pd_op.scale]
    made_by: {x: [pd_op.divide]}
    when: form.scale == 'literal' and not bias and x.rank > 0
    let: {scale: scale}
    chain: return x * paddle.full([1], scale, x.dtype)

  two-scales-as-one:
    does: It multiplies once, by the product of the two factors.
    ops: [pd_op.scale]
    made_by: {x: [pd_op.scale]}
    when: form.scale == form.x_scale == 'literal' and not bias and not x_bias and x.dtype == 'float32'
    let: {factor: scale * x_scale}
    chain: return x_x * factor

  concat-of-copies:
    does: It joins copies, so that the concat does not depend on how the ops before it are fused.
    ops: [pd_op.concat]
    when: form.axis == 'literal' and len(x_items) > 1
    let: {axis: axis}
    chain: return paddle.concat([paddle.assign(item) for item in x], axis)

  where-on-own-values:
    does: It first adds 0 to both operands, so that the op has values of its own to write over.
    ops: [pd_op.where]
    when: x.dtype == 'float32' and x.rank > 0 and y.rank > 0
    chain: |
      zero = paddle.zeros([1], x.dtype)
      return paddle._C_ops.where(condition, x + zero, y + zero)
