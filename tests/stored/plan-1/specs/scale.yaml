version: 1
op: scale
extends: unary
call: paddle.scale
pir: pd_op.scale

dims: {n: 3}

inputs:
  x: {edges: ["n"], dtype: [float32, int32, float64], shape: [[], [2, 3]]}

attrs:
  scale: {values: [2.0, 1.5], form: [literal, feed]}
  bias: 1.0
cases: [{x: {shape: [4]}}]
