# yaml-language-server: $schema=schema.json
# Quantised models. The rewritten model has the same results, but computes them in floats.
version: 1
rewrites:
  quantize-by-rounding:
    does: It scales, rounds and clips in floats.
    ops: [pd_op.quantize_linear]
    when: is_test and not only_observer and round_type == 0 and qmax <= 127
    let: &along {along: "[-1 if axis == quant_axis else 1 for axis in range(x.rank)]"}
    chain: |
      # Paddle keeps a scale of zero from being a divisor.
      largest = paddle.reshape(paddle.clip(scale, 1e-30), along)
      return paddle.clip(paddle.round(x * (qmax / largest)), -qmax - 1.0, qmax + 0.0)

  fake-quantize-by-rounding:
    does: It rounds to the same steps with plain ops.
    ops: [pd_op.fake_quantize_dequantize_moving_average_abs_max]
    when: is_test and round_type == 1
    let: {qmax: 2.0 ** (bit_length - 1) - 1}
    chain: |
      step = paddle.reshape(paddle.clip(in_scale, 1e-30), [1]) / qmax
      return paddle.sign(x) * paddle.floor(paddle.clip(paddle.abs(x) / step, 0.0, qmax) + 0.5) * step

  dequantize-by-scaling:
    does: It multiplies the steps by their size.
    ops: [pd_op.dequantize_linear]
    when: not only_observer
    let: *along
    chain: return paddle.cast(x, scale.dtype) * (paddle.reshape(scale, along) / qmax)
