# x where it is positive, and elsewhere x times a slope from `weight`.
version: 1
pir:
  pd_op.prelu: {weight: alpha}

inputs:
  weight:
    dtype: {same_as: x}
    form: [parameter, feed]

attrs:
  data_format: [NCHW, NHWC]
