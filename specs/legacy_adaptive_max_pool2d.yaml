# Old models ask pd_op.pool2d for an adaptive largest. Paddle's kernel then slides a window of the size of the result.
# That is the adaptive result only where the image has as many windows along each axis as a window has pixels.
version: 1
op: legacy_adaptive_max_pool2d
call: legacy.pool2d(X=x, ksize=ksize, strides=strides, paddings=paddings, pooling_type=pooling_type, adaptive=adaptive,
  ceil_mode=ceil_mode, padding_algorithm=padding_algorithm) -> Out
pir: pd_op.pool2d

dims: {batch: {min: 1, opt: 2, max: 3}, channels: {min: 1, opt: 3, max: 4}}

inputs:
  x: {dtype: float32, shape: {is: "[batch, channels, ksize[0] ** 2, ksize[1] ** 2]"}}

attrs:
  ksize: [[2, 2], [2, 3], [3, 1]]
  strides: {is: ksize}
  # An adaptive pool ignores its padding.
  paddings: [[0, 0], [1, 1]]
  pooling_type: max
  adaptive: true
  ceil_mode: [false, true]
  padding_algorithm: [EXPLICIT, SAME, VALID]

cases:
  - {ksize: [2, 3], paddings: [0, 1], padding_algorithm: EXPLICIT}

targets:
  tensorrt:
    teller:
      - {when: adaptive and pooling_type == 'max', kind: not_implemented, reason: Paddle's own kernel has no adaptive largest to follow.}
