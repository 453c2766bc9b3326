version: 1
op: masked_fill
extends: movement
call: paddle.masked_fill
pir: pd_op.masked_fill

inputs:
  x: {shape: [{ranks: [0, 1, 3]}, [0, 3]], edges: [inf, nan, "2**24 + 1 if 'int' in element else None"]}
  mask: {dtype: bool, shape: {broadcasts_with: x}, form: [feed, parameter]}
  value: {dtype: {same_as: x}, shape: [[], [1]], form: [feed, parameter], edges: [-inf, 0]}
