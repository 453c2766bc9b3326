# The greater or the lesser of two numbers, where a NaN gives way to the other.
version: 1
extends: extremum

skip:
  - {when: x.dtype == 'int32' and extreme, kind: reference, reason: "Paddle takes int32 through float32, and can give a number that is neither operand."}
