# yaml-language-server: $schema=schema.json
version: 1
rewrites:
  sum-after-cast:
    does: It casts each term, and then sums.
    ops: [pd_op.sum]
    when: x.dtype == 'float32' and dtype in ['int32', 'int64'] and form.axis == 'literal' and x.rank > 0 and 0 not in x.shape
    let: {axes: "(axis if is_list(axis) else [axis]) or range(x.rank)"}
    chain: return paddle.sum(paddle.cast(x, dtype), axes, dtype, keepdim)

  whole-reduction-squeezed:
    does: It names every axis and keeps them, and then takes them away.
    ops: [pd_op.max, pd_op.mean, pd_op.min, pd_op.sum]
    when: x.rank > 0 and prod(out.shape) == 1 and form.axis == 'literal' and (out.rank == 0 or axis == []) and 0 not in x.shape
    let: {axes: range(x.rank), result: out.dtype}
    chain: |
      if op == 'pd_op.max': y = paddle.max(x, axes, True)
      elif op == 'pd_op.min': y = paddle.min(x, axes, True)
      elif op == 'pd_op.mean': y = paddle.mean(x, axes, True)
      else: y = paddle.sum(x, axes, result, True)
      return y if keepdim else paddle.squeeze(y, axes)

  search-after-flatten:
    does: It flattens x itself, and searches the one axis.
    ops: [pd_op.argmax, pd_op.argmin]
    when: flatten and x.rank > 1
    let: {shape: out.shape}
    chain: |
      row = paddle.reshape(x, [1, -1])
      found = paddle.argmax(row, 1, dtype=dtype) if op == 'pd_op.argmax' else paddle.argmin(row, 1, dtype=dtype)
      return paddle.reshape(found, shape) if shape else paddle.squeeze(found, [0])

  smallest-by-negation:
    does: It takes the largest of the negated values.
    ops: [pd_op.topk]
    when: not largest and x.dtype == 'float32' and x.rank > 0 and form.k == 'literal'
    let: {k: k}
    chain: |
      values, indices = paddle.topk(-x, k, axis, True, sorted)
      return -values, indices

  cumsum-after-flatten:
    does: It flattens x itself.
    ops: [pd_op.cumsum]
    when: flatten and not (exclusive or reverse) and x.rank > 1 and 0 not in x.shape
    chain: return paddle.cumsum(paddle.reshape(x, [-1]), 0, x.dtype)

  cumsum-forwards:
    does: It reverses and shifts x around a plain running sum.
    ops: [pd_op.cumsum]
    when: (exclusive or reverse) and not flatten and form.axis == 'literal' and x.rank > 0 and 0 not in x.shape
    let: {axis: axis % x.rank, far: 2**31 - 1}
    chain: |
      if reverse: x = paddle.strided_slice(x, [axis], [-1], [-far], [-1])
      if exclusive:
        shifted = paddle.concat([paddle.zeros_like(paddle.slice(x, [axis], [0], [1])), x], axis)
        x = paddle.slice(shifted, [axis], [0], [-1])
      y = paddle.cumsum(x, axis, x.dtype)
      return paddle.strided_slice(y, [axis], [-1], [-far], [-1]) if reverse else y

  extreme-norm-by-reduction:
    does: It takes the largest size, the smallest, or the count of the elements that are not 0.
    ops: [pd_op.p_norm]
    options: opset >= 13 or opset == 'auto'
    when: porder in [0, inf, -inf] and x.rank > 0 and 0 not in x.shape
    let: {axes: "range(x.rank) if asvector else [axis % x.rank]"}
    chain: |
      sizes = paddle.abs(x)
      if porder == 0: y = paddle.sum(paddle.cast(sizes > paddle.zeros([1], x.dtype), x.dtype), axes, keepdim=True)
      elif porder > 0: y = paddle.max(sizes, axes, True)
      else: y = paddle.min(sizes, axes, True)
      return y if keepdim else paddle.squeeze(y, axes)

  norm-after-flatten:
    does: It flattens x itself, and takes the norm of the one axis.
    ops: [pd_op.p_norm]
    when: asvector and porder not in [0, inf, -inf] and x.rank > 1 and 0 not in x.shape
    let: {ones: "[1] * x.rank"}
    chain: |
      y = paddle._C_ops.p_norm(paddle.reshape(x, [1, -1]), porder, 1, epsilon, False, False)
      return paddle.reshape(y, ones) if keepdim else paddle.squeeze(y, [0])
