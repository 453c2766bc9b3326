# What only the legacy op can ask of pd_op.pool2d: one window over the whole image.
version: 1
op: global_pool2d
call: legacy.pool2d(X=x, ksize=ksize, pooling_type=pooling_type, global_pooling=global_pooling, adaptive=adaptive) -> Out
pir: pd_op.pool2d

dims: {batch: {min: 1, opt: 2, max: 3}, channels: {min: 1, opt: 3, max: 4}}

inputs:
  x: {dtype: float32, shape: [[batch, channels, 7, 9]]}

attrs:
  ksize: [[2, 4], [3, 2]]
  pooling_type: [max, avg]
  global_pooling: [true, false]
  adaptive: {is: not global_pooling}

cases:
  # With both flags, Paddle's result has the size of the image.
  - {global_pooling: true, adaptive: true, pooling_type: avg, ksize: [1, 1]}

skip:
  - {when: adaptive and pooling_type == 'max', kind: reference, reason: Paddle's CPU kernel sizes the output adaptively but slides a fixed window.}

targets:
  tensorrt:
    teller:
      - {when: adaptive and pooling_type == 'max', kind: not_implemented, reason: Paddle's own kernel has no adaptive largest to follow.}
