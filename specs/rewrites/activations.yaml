# yaml-language-server: $schema=schema.json
version: 1
rewrites:
  gelu-by-tanh:
    does: It writes out the formula with tanh.
    ops: [pd_op.gelu]
    when: approximate
    chain: |
      # A tanh is 1 in float32 from 10 on, and some kernels overflow further out.
      near = paddle.clip(x, -10.0, 10.0)
      return x * 0.5 * (paddle.tanh(paddle.clip(near * (near * near * 0.035677408136300125 + 0.7978845608028654), -10.0, 10.0)) + 1)

  hardtanh-as-clip:
    does: It clips to the same bounds.
    ops: [pd_op.hardtanh]
    chain: return paddle.clip(x, t_min, t_max)

  thresholded-relu-as-where:
    does: It chooses between x and the value.
    ops: [pd_op.thresholded_relu]
    when: value != 0 and x.rank > 0 and 0 not in x.shape
    chain: |
      # The op itself compares, because float16 would round a threshold that is a tensor.
      kept = paddle.nn.functional.thresholded_relu(x, threshold)
      zero = paddle.zeros([1], x.dtype)
      is_above = kept > zero if threshold >= 0 else paddle.logical_or(kept < zero, x > paddle.full([1], threshold / 2, x.dtype))
      return paddle.where(is_above, x, paddle.full_like(x, value))

  steep-leaky-relu-as-where:
    does: It chooses between x and its multiple.
    ops: [pd_op.leaky_relu]
    when: negative_slope > 1 and x.rank > 0 and 0 not in x.shape
    chain: &leaky return paddle.where(x > paddle.zeros([1], x.dtype), x, x * negative_slope)

  fused-leaky-relu-as-where:
    does: It chooses between x and its multiple, which no pass fuses into the op before it.
    ops: [pd_op.leaky_relu]
    made_by: {x: [pd_op.add, pd_op.concat, pd_op.conv2d, pd_op.depthwise_conv2d]}
    when: x.rank > 0 and 0 not in x.shape
    chain: *leaky

  channels-last-prelu-as-where:
    does: It chooses between x and its product with the slopes, which then lie along the last axis.
    ops: [pd_op.prelu]
    when: mode == 'channel' and data_format == 'NHWC' and 0 not in x.shape
    chain: return paddle.where(x > paddle.zeros([1], x.dtype), x, x * paddle.reshape(alpha, [-1]))

  softplus-written-out:
    does: It adds the bend of the curve to a ReLU, but not past the threshold.
    ops: [pd_op.softplus]
    options: opset >= 13 or opset == 'auto'
    when: threshold >= 0 and x.dtype == 'float32' and x.rank > 0 and 0 not in x.shape
    chain: |
      scaled = x * beta
      bend = paddle.log1p(paddle.exp(-paddle.abs(scaled))) * paddle.cast(scaled <= paddle.full([1], threshold, x.dtype), x.dtype)
      line = paddle.nn.functional.relu(x) if beta > 0 else -paddle.nn.functional.relu(-x)
      # It does not end in a sum, into which Lite would fuse an activation that it cannot run.
      return (line * 0.5 + bend * (0.5 / beta)) * 2

  logsigmoid-without-underflow:
    does: It takes the exponential only of numbers that are not positive.
    ops: [pd_op.logsigmoid]
    options: opset >= 13 or opset == 'auto'
    when: x.rank > 0 and 0 not in x.shape
    chain: return -paddle.nn.functional.relu(-x) - paddle.log1p(paddle.exp(-paddle.abs(x)))

  log1p-by-series:
    does: Near 0 it uses a series, which keeps the digits that adding 1 would lose.
    ops: [pd_op.log1p]
    options: opset >= 13 or opset == 'auto'
    when: x.dtype == 'float32' and x.rank > 0 and 0 not in x.shape
    chain: |
      series = x * (x * (x * (x * -0.25 + 1 / 3) - 0.5) + 1)
      return paddle.where(paddle.abs(x) < paddle.full([1], 0.03, x.dtype), series, paddle.log(x + 1))

  stanh-by-tanh:
    does: It writes out the formula.
    ops: [pd_op.stanh]
    chain: return paddle.tanh(x * scale_a) * scale_b

  celu-as-elu:
    does: It scales x before an ELU and the result after it.
    ops: [pd_op.celu]
    when: alpha > 0 and x.dtype == 'float32' and x.rank > 0 and 0 not in x.shape
    chain: return paddle.where(x > paddle.zeros([1], x.dtype), x, paddle.nn.functional.elu(x * (1 / alpha)) * alpha)

  swiglu-by-sigmoid:
    does: It writes out the formula.
    ops: [pd_op.swiglu]
    when: form.y is not None or not x.dynamic[-1]
    let: {half: "x.shape[-1] // 2"}
    chain: |
      if y is None: x, y = x[..., :half], x[..., half:]
      return x * paddle.nn.functional.sigmoid(x) * y

  softmax-after-shift:
    does: It first takes off the largest value along the axis.
    ops: [pd_op.softmax]
    when: x.rank > 1 and axis % x.rank != x.rank - 1 and 0 not in x.shape
    chain: return paddle.nn.functional.softmax(x - paddle.max(x, axis % x.ndim, True), axis)
