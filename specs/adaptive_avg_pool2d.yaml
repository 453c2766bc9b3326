version: 1
op: adaptive_avg_pool2d
extends: [pool2d, adaptive_pool]
call: paddle.nn.functional.adaptive_avg_pool2d
pir:
  pd_op.pool2d: {output_size: {is: "kernel_size if adaptive else [1, 1]"}}

attrs:
  output_size: {form: [literal, items]}

targets:
  paddle-trt:
    teller:
      - {when: form.output_size != 'literal', kind: not_implemented, reason: The marker declines a fed size.}
    skip:
      - {when: "not fixed and output_size != [1, 1]", kind: not_supported,
         reason: "Over a dynamic height or width it needs a plugin (or, in January 2025, raises)."}
      - {when: fixed and grows, kind: crash, reason: It raises where the output is larger than the input.}
      - {when: fixed and ragged, kind: wrong_result, reason: "It gives all windows one size and stride, though Paddle's differ."}
  onnx:
    skip:
      - {when: form.output_size != 'literal', kind: crash, reason: It aborts on a fed size.}
  lite:
    skip:
      - {when: form.output_size != 'literal', kind: crash, reason: Its parser cannot read a fed size.}
