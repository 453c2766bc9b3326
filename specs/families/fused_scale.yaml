# A fusion with a scale, which must have no bias.
version: 1

attrs:
  scale: [0.25, -2.0]
  bias: 0.0

cases:
  - {scale: 0.25, shared: true}
  - {scale: 0.25, bias: 0.5}
  - {scale: {value: 0.25, form: feed}}
  - {scale: 0.0}
