version: 1
op: scale
call: paddle.scale
pir: pd_op.scale

dims:
  batch: {min: 1, opt: 2, max: 4}

inputs:
  x:
    dtype: [float32, float64]
    shape: [[], [batch, 3]]
    edges: [0, -20]

attrs:
  scale: {values: [2.5], form: [literal, feed]}
  bias: {values: [1.5], optional: true}

cases:
  - {scale: 7.0}

tolerance:
  fp16: {atol: 1e-2, rtol: 2e-3}

targets:
  tensorrt:
    teller:
      - when: x.dtype == 'float64'
        kind: not_supported
        reason: TensorRT has no 64-bit float.
  onnx:
    skip:
      - when: x.rank == 0
        kind: wrong_result
        reason: The result has shape [1].
        versions: {paddle2onnx: ">=2.1,<2.2"}
