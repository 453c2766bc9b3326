# What is true of pd_op.pool2d, whichever function makes it.
version: 1
extends: image

let:
  channels: [{is: "max(3, real_channels)"}]
