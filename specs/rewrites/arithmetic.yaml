# yaml-language-server: $schema=schema.json
version: 1
rewrites:
  pow-by-products:
    does: It multiplies, divides or takes the root.
    ops: [pd_op.pow]
    when: x.dtype == 'float32' and y in [-2, -1, 0.5, 2, 3, 4] and x.rank > 0 and 0 not in x.shape
    chain: |
      if y == 0.5: out = paddle.sqrt(x)
      elif y == -1: out = x
      elif y == 3: out = x * x * x
      else: out = x * x
      if y == 4: out = out * out
      return paddle.ones([1], x.dtype) / out if y < 0 else out

  round-by-scaling:
    does: It scales by a power of ten, rounds to a whole number, and scales back.
    ops: [pd_op.round]
    when: decimals != 0 and x.dtype == 'float32' and x.rank > 0 and 0 not in x.shape
    let: {power: 10.0 ** abs(decimals)}
    chain: |
      ten = paddle.full([1], power, x.dtype)
      return paddle.round(x * ten) / ten if decimals > 0 else paddle.round(x / ten) * ten

  round-halves-to-even:
    does: It rounds a half by way of half its value, which is never a tie.
    ops: [pd_op.round]
    when: decimals == 0 and x.dtype == 'float32' and x.rank > 0 and 0 not in x.shape
    chain: |
      near = paddle.round(x)
      return paddle.where((near - x) * (near - x) >= paddle.full([1], 0.25, x.dtype), paddle.round(x * 0.5) * 2, near)

  scale-0d-as-vector:
    does: It scales a vector of one element, and takes the axis away again.
    ops: [pd_op.scale]
    when: x.rank == 0 and form.scale == 'literal'
    let: {scale: scale}
    chain: return paddle.squeeze(paddle.scale(paddle.reshape(x, [1]), scale, bias, bias_after_scale), [0])

  integer-extremum-as-where:
    does: It compares the integers, and chooses one.
    ops: [pd_op.maximum, pd_op.minimum]
    when: "'int' in x.dtype and 0 not in out.shape"
    chain: |
      # Before opset 12, paddle2onnx compares integers as floats. Where that makes two equal, their difference tells.
      is_larger = (x > y) | (~(x < y) & (x - y > paddle.zeros([], x.dtype)))
      return paddle.where(is_larger, x, y) if op == 'pd_op.maximum' else paddle.where(is_larger, y, x)

  floor-divide-corrected:
    does: It lowers the quotient by 1 where the remainder has the wrong sign.
    ops: [pd_op.floor_divide]
    when: x.dtype in ['int32', 'int64'] and out.rank > 0 and 0 not in out.shape
    chain: |
      quotient = paddle.floor_divide(x, y)
      sign = paddle.cast(x - quotient * y, 'float32') * paddle.cast(y, 'float32')
      return quotient - paddle.cast(sign < paddle.zeros([1], 'float32'), x.dtype)

  remainder-corrected:
    does: It adds the divisor where the remainder has the wrong sign.
    ops: [pd_op.remainder]
    when: x.dtype in ['int32', 'int64'] and out.rank > 0 and 0 not in out.shape
    chain: |
      rest = paddle.remainder(x, y)
      sign = paddle.cast(rest, 'float32') * paddle.cast(y, 'float32')
      return rest + y * paddle.cast(sign < paddle.zeros([1], 'float32'), x.dtype)

  compare-0d-as-vector:
    does: It gives the operand with no axis one of size 1.
    ops: [pd_op.equal, pd_op.greater_equal, pd_op.greater_than, pd_op.less_equal, pd_op.less_than, pd_op.not_equal]
    when: (x.rank == 0) != (y.rank == 0) and x.dtype != 'bool' and 0 not in out.shape
    let: {ones: "[1] * out.rank"}
    chain: |
      x, y = (paddle.reshape(x, ones), y) if x.ndim == 0 else (x, paddle.reshape(y, ones))
      if op == 'pd_op.equal': out = x == y
      elif op == 'pd_op.not_equal': out = x != y
      elif op == 'pd_op.greater_equal': out = x >= y
      elif op == 'pd_op.greater_than': out = x > y
      elif op == 'pd_op.less_equal': out = x <= y
      else: out = x < y
      return out

  equal-by-order:
    does: It asks whether each side is at least as large as the other.
    ops: [pd_op.equal, pd_op.not_equal]
    when: x.dtype == 'float32' and x.rank > 0 and y.rank > 0 and 0 not in out.shape
    chain: |
      same = paddle.logical_and(x >= y, x <= y)
      return same if op == 'pd_op.equal' else paddle.logical_not(same)

  masked-fill-as-where:
    does: It chooses between the value and x.
    ops: [pd_op.masked_fill]
    when: x.dtype != 'bool' and x.rank > 0 and mask.shape == x.shape and 0 not in x.shape
    chain: |
      # A dynamic axis may be 1 in only one of the two, and `where` does not broadcast that.
      zeros = paddle.zeros_like(x) * paddle.cast(mask, x.dtype)
      return paddle.where(paddle.logical_or(mask, paddle.cast(zeros, 'bool')), zeros + value, zeros + x)

  matmul-vector-not-transposed:
    does: It clears the flag that would transpose a vector, which Paddle ignores.
    ops: [pd_op.matmul]
    when: x.rank == 1 and transpose_x or y.rank == 1 and transpose_y
    chain: return paddle.matmul(x, y, transpose_x and x.ndim > 1, transpose_y and y.ndim > 1)

  linear-as-matmul:
    does: It multiplies, and then adds the bias.
    ops: [pd_op.linear_v2]
    chain: return paddle.matmul(input, weight, transpose_y=transpose_weight) + bias

  dot-as-sum:
    does: It sums the products along the last axis.
    ops: [pd_op.dot]
    options: opset >= 13 or opset == 'auto'
    when: 0 not in x.shape
    chain: return paddle.squeeze(paddle.sum(x * y, -1, x.dtype, keepdim=True), [x.ndim - 1])
