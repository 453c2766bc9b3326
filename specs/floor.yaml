version: 1
op: floor
extends: rounding
call: paddle.floor
pir: pd_op.floor

targets:
  paddle-trt:
    skip:
      - when: "'int' in x.dtype"
        kind: not_implemented
        versions: {paddle-trt: "==0.0.0"}
        reason: It hands integers to TensorRT's floor, which takes only floats.
  lite:
    skip:
      - {when: "'int' in x.dtype", kind: not_implemented, reason: "The legacy program, which is all that Lite reads, has no integer kernel for it."}
