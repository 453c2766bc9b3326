version: 1
op: argsort
extends: sorting
call: paddle.argsort
pir: pd_op.argsort

inputs:
  x: {values: {distinct: true}}

attrs:
  stable: {values: [false], optional: true}
