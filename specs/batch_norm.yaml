version: 1
op: batch_norm
extends: channel_norm
call: paddle.nn.functional.batch_norm
pir:
  pd_op.batch_norm_: {running_mean: mean, running_var: variance, weight: scale}

let: {channels: [1, 4]}

inputs:
  running_mean: {dtype: {same_as: x}, shape: {is: "[channels]"}, form: [parameter, feed]}
  running_var: {dtype: {same_as: x}, shape: {is: "[channels]"}, form: parameter, values: {range: [0.1, 3]}}

attrs:
  epsilon: [1.0e-5, 1.0e-3, 0.5]
  use_global_stats: {values: [true, false], optional: true}

targets:
  paddle-trt:
    skip:
      - {when: x.rank == 5, kind: not_implemented, reason: "At rank 5 it scales axis 2, and TensorRT refuses the weights."}
      - {when: x.rank == 3 and sum(x.dynamic) > 1, kind: crash, reason: At rank 3 it raises on two dynamic axes.}
      - {when: "channels_last and x.shape[1] == channels", kind: wrong_result, reason: It reads a channels-last input as channels-first.}
      - {when: not affine, kind: crash, reason: It raises without a weight or a bias.}
      - {when: "'feed' in (form.running_mean, form.weight, form.bias)", kind: crash, reason: "It raises on a fed mean, weight or bias."}
      - {when: "channels_last and (x.shape[1] != channels or x.dynamic[1])", kind: not_implemented,
         reason: "It ignores the layout, and fails where the channels do not fit."}
      - {when: use_global_stats == False, kind: wrong_result, reason: It uses the running statistics where Paddle uses the batch's.}
  onnx:
    skip:
      - {when: "channels_last and x.shape[1] != channels", kind: not_implemented, reason: "It ignores the layout, and ONNX Runtime refuses the model."}
      - {when: "channels_last and x.dynamic[1]", kind: crash, reason: "It ignores the layout, and over a dynamic axis the model fails as it runs."}
      - {when: "channels_last and x.shape[1] == channels", kind: wrong_result, reason: It reads a channels-last input as channels-first.}
  lite:
    teller:
      - {when: channels_last, kind: not_implemented, reason: It takes no channels-last layout.}
    skip:
      - {when: epsilon > 0.001, kind: not_supported, reason: Paddle writes no legacy program with so large an epsilon.}
      - {when: not affine, kind: crash, reason: It segfaults without a weight or a bias.}
      - {when: use_global_stats == False, kind: crash, reason: "With the batch's statistics the op has an output that its kernel lacks, and it aborts."}
