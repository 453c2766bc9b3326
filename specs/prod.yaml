version: 1
op: prod
extends: [arithmetic_reduction, not_in_paddle_trt]
call: paddle.prod
pir: pd_op.prod

inputs:
  x:
    # Factors near 1, so that a long product neither vanishes nor overflows.
    values: {range: [-1.5, 1.5], where: abs(value) > 0.6}
    edges: [-2, "3 if not large else 4099 if x.dtype == 'int32' else 2**20 + 1"]

attrs:
  dtype: {values: [float32, int64], optional: true}

targets:
  onnx:
    skip:
      - {when: form.axis == 'feed' and (prod(kept) != 1 or len(kept) > 0 and not keepdim), kind: wrong_result, reason: "A fed axis is ignored, and every axis is reduced."}
      - {when: x.rank == 0 and not axes, kind: crash, reason: Listing the axes of a 0-D tensor fails an assertion.}
      - when: x.rank == 0 and axes != [] and form.axis != 'feed'
        kind: not_implemented
        reason: The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses.
