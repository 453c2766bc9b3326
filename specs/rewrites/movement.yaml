# yaml-language-server: $schema=schema.json
version: 1
rewrites:
  sizes-as-one-vector:
    does: It joins the sizes into one vector, and first gives each of them one axis.
    ops: [pd_op.reshape]
    # A model of Paddle 2 declares a size with one axis, where Paddle 3 computes it with none. Lite reads the vector as int32.
    when: len(shape_items) > 1
    chain: return paddle.reshape(x, paddle.concat([paddle.cast(paddle.reshape(size, [1]), 'int32') for size in shape]))

  reshape-to-0d-by-index:
    does: &by_index It takes the one element by its index, so that no empty list is needed.
    ops: [pd_op.reshape]
    when: form.shape == 'literal' and shape == [] and x.rank > 0
    chain: &only_element return paddle.reshape(x, [1])[0]

  squeeze-to-0d-by-index:
    does: *by_index
    ops: [pd_op.squeeze]
    when: form.axis == 'literal' and out.rank == 0 and x.rank > 0
    chain: *only_element

  transpose-from-the-front:
    does: It counts each axis from the front.
    ops: [pd_op.transpose]
    when: x.rank > 0 and min(perm) < 0
    let: {order: "[k % x.rank for k in perm]"}
    chain: return paddle.transpose(x, order)

  gather-from-the-front:
    does: It counts the axis from the front, and makes a vector of a column of indices.
    ops: [pd_op.gather, pd_op.index_select]
    when: [form.axis == 'literal' and x.rank > 0, axis < 0 or index.rank == 2]
    let: {axis: axis}
    chain: |
      if index.ndim == 2: index = paddle.squeeze(index, [1])
      return paddle.gather(x, index, axis % x.ndim) if op == 'pd_op.gather' else paddle.index_select(x, index, axis % x.ndim)

  indices-from-the-front:
    does: It adds the size of the axis to each negative index.
    ops: [pd_op.gather, pd_op.index_select]
    when: form.axis == 'literal' and x.rank > 0 and index.rank == 1 and 0 not in index.shape
    let: {axis: axis % x.rank}
    chain: |
      size = paddle.cast(paddle.shape(x)[axis:axis + 1], index.dtype)
      index = index + size * paddle.cast(index < paddle.zeros([1], index.dtype), index.dtype)
      return paddle.gather(x, index, axis) if op == 'pd_op.gather' else paddle.index_select(x, index, axis)

  embedding-padding-as-where:
    does: It looks up every row, and then puts zeros in the place of the padding's.
    ops: [pd_op.embedding]
    when: padding_idx != -1 and x.rank > 0 and 0 not in x.shape
    chain: |
      rows = paddle.nn.functional.embedding(x, weight)
      is_padding = paddle.unsqueeze(x, [x.ndim]) == paddle.full([1], padding_idx, x.dtype)
      return paddle._C_ops.where(paddle.expand_as(is_padding, rows), paddle.zeros_like(rows), rows)

  split-as-slices:
    does: It slices out each part, and counts those after the section of -1 from the end.
    ops: [pd_op.split]
    when: [form.axis == 'literal' and form.sections == 'literal' and is_list(sections), -1 in sections and 0 not in sections + x.shape]
    let:
      axis: axis % x.rank
      cuts: "[-sum(sections[k:]) if -1 in sections[:k] else sum(sections[:k]) for k in range(len(sections))] + [2**31 - 1]"
      parts: range(len(sections))
    chain: return [paddle.slice(x, [axis], [cuts[k]], [cuts[k + 1]]) for k in parts]

  roll-within-the-axis:
    does: It flattens x itself if there is no axis, and takes each shift modulo the size of its axis.
    ops: [pd_op.roll]
    when: [form.shifts == 'literal' and x.rank > 0 and 0 not in x.shape, "min(sizes) > 0 and not is_list(steps[0])", "not axis or steps != moves"]
    let:
      steps: shifts if is_list(shifts) else [shifts]
      sizes: "[x.shape[k] for k in axis] or [-1 if any(x.dynamic) else prod(x.shape)]"
      moves: "[step if abs(step) < size else step % size for step, size in zip(steps, sizes)]"
    chain: return paddle.roll(x, moves, axis) if axis else paddle.reshape(paddle.roll(paddle.reshape(x, [-1]), moves, [0]), x.shape)

  unsqueeze-in-turn:
    does: It inserts one axis at a time.
    ops: [pd_op.unsqueeze]
    when: [form.axis == 'literal' and is_list(axis), "len(axis) in [2, 3] and (min(axis) < 0 or axis != sorted(unique(axis)))"]
    let: {axis: axis}
    chain: |
      y = paddle.unsqueeze(paddle.unsqueeze(x, axis[:1]), axis[1:2])
      return paddle.unsqueeze(y, axis[2:]) if axis[2:] else y

  tile-at-full-rank:
    does: It first gives x as many axes as there are counts.
    ops: [pd_op.tile]
    when: [form.repeat_times == 'literal' and is_list(repeat_times), len(repeat_times) > x.rank and 0 not in repeat_times]
    let: {repeat_times: repeat_times, new: range(len(repeat_times) - x.rank)}
    chain: return paddle.tile(paddle.unsqueeze(x, new), repeat_times)

  pad-with-zeros-and-add:
    does: It pads with zeros, and adds the value where a padded tensor of ones is 0.
    ops: [pd_op.pad3d]
    when: mode == 'constant' and 0 < abs(pad_value) < inf and form.paddings == 'literal' and x.dtype == 'float32'
    let: {paddings: paddings}
    chain: |
      inside = paddle.nn.functional.pad(paddle.ones_like(x), paddings, data_format=data_format)
      return paddle.nn.functional.pad(x, paddings, data_format=data_format) + (1 - inside) * pad_value

  channel-shuffle-by-transpose:
    does: It splits the channels into groups, and transposes them.
    ops: [pd_op.channel_shuffle]
    when: 0 not in x.shape
    chain: |
      if data_format == 'NCHW': y = paddle.transpose(paddle.reshape(x, [0, groups, -1] + x.shape[2:]), [0, 2, 1, 3, 4])
      else: y = paddle.transpose(paddle.reshape(x, [0, 0, 0, groups, -1]), [0, 1, 2, 4, 3])
      return paddle.reshape(y, x.shape)
