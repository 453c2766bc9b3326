# yaml-language-server: $schema=schema.json
version: 1
op: shuffle_channel
extends: also_float64
call: paddle._C_ops.shuffle_channel(x, group)
pir: pd_op.shuffle_channel

dims: {batch: {min: 1, opt: 2, max: 3}, members: {min: 1, opt: 4, max: 5}, height: {min: 1, opt: 3, max: 5}, width: {min: 1, opt: 5, max: 7}}
let: {per_group: {expr: "[1, 3, members]"}}

inputs:
  x: {dtype: float32, shape: {is: "[batch, group * per_group, height, width]"}}

attrs:
  group: [1, 2, 3]

skip:
  - {when: x.dtype == 'float64', kind: reference, reason: "Paddle's kernel copies four bytes for each element, so half of its result is unset memory."}
