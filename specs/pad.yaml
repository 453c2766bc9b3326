version: 1
op: pad
extends: [also_float64, large_integers, new_in_paddle_trt]
call: paddle.nn.functional.pad
pir:
  pd_op.pad: {pad: paddings, value: pad_value}

inputs:
  x: {dtype: [float32, int32, int64], shape: [{ranks: [1, 2, 4]}, [0, 3]]}

attrs:
  pad: {expr: "[widths[-2 * x.rank:] for widths in ([0] * 8, [0, 0, 0, 0, 1, 2, 3, 0], [1, 0, 0, 2, 2, 1, 0, 3])]"}
  value: {values: [0.0, -1.5], optional: true, form: [literal, feed]}

targets:
  paddle-trt:
    skip:
      - {when: 0 in x.shape, kind: not_supported, versions: {paddle-trt: "==3.3.1"}, reason: The engine op refuses an input with no elements.}
      - {when: x.rank < 4 or x.dtype != 'float32', kind: not_implemented, versions: {paddle-trt: "==3.3.1"},
         reason: "It uses TensorRT's padding layer, which takes only floats of rank 4 or more."}
      - {when: "any(pad[:-4])", kind: wrong_result, versions: {paddle-trt: "==3.3.1"}, reason: It pads the last two axes only.}
      - {when: "value not in (None, 0) and any(pad)", kind: wrong_result, versions: {paddle-trt: "==3.3.1"}, reason: "It pads with 0, whatever the value."}
  onnx:
    skip:
      - {when: form.value == 'feed' and any(pad), kind: wrong_result, reason: For a fed value it pads with uninitialised memory.}
  lite:
    skip:
      - {when: form.value == 'feed', kind: crash, reason: Its parser cannot read a fed value.}
      - {when: "x.shape[0] + pad[0] + pad[1] == 0", kind: crash, reason: It aborts on an output with no elements.}
