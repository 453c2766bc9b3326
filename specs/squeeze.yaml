version: 1
op: squeeze
extends: movement
call: paddle.squeeze
pir: pd_op.squeeze

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 2, opt: 5, max: 7}

let:
  axes: "[] if axis is None else axis if is_list(axis) else [axis]"
  named: "[k for k in range(x.rank) if not axes or k in axes or k - x.rank in axes]"
  longer: "len(axes) > 0 and any([x.shape[k] != 1 for k in named])"

inputs:
  x: {shape: [[1, 3, 1, width], [batch, 1, width], [batch, 1], [1], [], [1, 0]]}

attrs:
  axis:
    expr: "[0, -1] + ([1, [0, -2]] if x.rank > 2 else [])"
    optional: true
    form: [literal, constant, feed]

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axes must be known when the engine is built.}
      - {when: "form.axis != 'feed' and any([x.dynamic[k] for k in named])", kind: not_supported, reason: The result's rank depends on the size of a dynamic axis.}
  paddle-trt:
    teller:
      - {when: form.axis != 'feed' and not axes and (any(x.dynamic) or 1 not in x.shape), kind: not_implemented,
         reason: "With no axis, the marker wants a static shape that holds a 1."}
    skip:
      - {when: form.axis == 'constant' and is_int(axis), kind: crash, versions: {paddle-trt: "==0.0.0"},
         reason: "An axis made by `full` is taken for a list, and the converter raises."}
      - {when: form.axis == 'feed', kind: crash, versions: {paddle-trt: "==3.3.1"}, reason: "The converter takes the axes for constants, and raises TypeError."}
      - {when: form.axis == 'feed' and any(x.dynamic), kind: crash, versions: {paddle-trt: "==0.0.0"},
         reason: "Fed axes are taken for none, which raises for a dynamic shape."}
      - {when: "form.axis == 'feed' and any([n == 1 and k not in named for k, n in enumerate(x.shape)])", kind: wrong_result, versions: {paddle-trt: "==0.0.0"},
         reason: "Fed axes are ignored, and every axis of 1 goes."}
      - {when: longer and form.axis != 'feed', kind: crash, reason: "The converter raises for a named axis longer than 1, which Paddle leaves alone."}
      - {when: "x.shape in [[], [1]]", kind: crash, reason: "For a 0-D result the converter makes an empty constant, which TensorRT refuses."}
  onnx:
    skip:
      - {when: form.axis == 'constant' and is_int(axis) and x.rank > 0, kind: crash, reason: An axis made by `full` ends paddle2onnx with SIGSEGV.}
      - {when: "longer and (form.axis == 'feed' or len(axes) > 1 or any([x.dynamic[k] for k in named]))", kind: crash,
         reason: "ONNX's Squeeze fails on a named axis longer than 1, which Paddle leaves alone."}
  lite:
    skip:
      - {when: "form.axis in ['constant', 'feed']", kind: crash, reason: The model parser aborts on an axis that is a tensor.}
      - {when: x.rank == 0 and form.axis == 'literal', kind: crash, reason: It aborts on any axis of a 0-D tensor.}
