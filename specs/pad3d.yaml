version: 1
op: pad3d
extends: [also_float64, large_integers, new_in_paddle_trt]
call: paddle.nn.functional.pad
pir:
  pd_op.pad3d: {pad: paddings, value: {is: pad_value or None}}

inputs:
  x: {dtype: [float32, int32, int64], shape: {ranks: [3, 4, 5]}}

attrs:
  pad: {expr: "[widths[:2 * x.rank - 4] for widths in ([1, 2, 0, 1, 2, 0], [2, 0, 2, 1, 0, 1], [5, 1, 1, 1, 1, 1])]", form: [literal, feed]}
  mode: [constant, reflect, replicate, circular]
  value: {values: [-1.5], optional: true, when: mode == 'constant'}
  data_format: {expr: "[['NCL', 'NLC'], ['NCHW', 'NHWC'], ['NCDHW', 'NDHWC']][x.rank - 3]"}

require:
  - mode != 'reflect' or all([width < x.shape[-1 - k // 2 - (data_format[1] != 'C')] for k, width in enumerate(pad)])

targets:
  paddle-trt:
    skip:
      - {when: "mode == 'circular' or data_format[1] != 'C'", kind: not_supported, versions: {paddle-trt: "==3.3.1"},
         reason: "Its converter needs a plugin, and TensorRT-RTX has none."}
      - {when: "(mode == 'circular' or data_format[1] != 'C') and form.pad == 'feed'", kind: crash, versions: {paddle-trt: "==3.3.1"},
         reason: "Where it needs its plugin, it raises on fed paddings."}
  onnx:
    skip:
      - {when: mode == 'constant', kind: wrong_result, reason: "It cannot read a value stored as a double, and pads with uninitialised memory."}
  lite:
    skip:
      - {when: form.pad == 'feed', kind: crash, reason: "Its kernel has no input for fed paddings, and it aborts."}
      - {when: x.dtype != 'float32', kind: wrong_result, reason: It gives float32 for integers.}
      - {when: x.rank != 4 and value is not None, kind: wrong_result, reason: "It fills bytes, not floats, with the value."}
      - {when: "x.rank == 4 and mode in ('constant', 'reflect')", kind: wrong_result,
         reason: "At rank 4, in a model that keeps XShape outputs, it fuses a pad2d with height and width swapped."}
      - {when: "x.rank == 4 and mode in ('replicate', 'circular')", kind: crash,
         reason: "At rank 4, in a model that keeps XShape outputs, it fuses a pad2d that aborts on these modes."}
