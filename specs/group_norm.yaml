version: 1
op: group_norm
extends: channel_norm
call: paddle.nn.functional.group_norm
pir:
  pd_op.group_norm: {weight: scale, num_groups: groups}

let: {channels: [{is: 6 * real_channels}]}

attrs:
  num_groups: [1, 2, 6]
  epsilon: [1.0e-5, 0.5]
