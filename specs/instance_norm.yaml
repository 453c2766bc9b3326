version: 1
op: instance_norm
extends: [channel_norm, float32_in_onnx]
call: paddle.nn.functional.instance_norm
pir:
  pd_op.instance_norm: {weight: scale, eps: epsilon}

let: {channels: [1, 4]}

attrs:
  eps: [1.0e-5, 0.5]
  # The op knows no other layout: Paddle drops this argument.
  data_format: NCHW

targets:
  paddle-trt:
    teller:
      - {when: x.rank != 4 or not affine, kind: not_implemented, reason: "The marker wants rank 4, a weight and a bias."}
    skip:
      - {kind: not_supported, reason: "Its converter needs a plugin, and TensorRT-RTX has none."}
  onnx:
    skip:
      - {when: x.rank == 2, kind: crash, reason: At rank 2 the model fails as it runs.}
  lite:
    skip:
      - {when: (weight is None) != (bias is None), kind: not_supported, reason: Paddle's legacy program drops a weight or a bias that comes alone.}
      - {when: x.rank < 4, kind: crash, partial: true, reason: "Below rank 4 it reads sizes that are not there, and goes out of bounds."}
      - {when: x.rank < 4, kind: wrong_result, partial: true, reason: "Below rank 4 it reads sizes that are not there, and leaves output unwritten."}
