version: 1
op: sequence_softmax
extends: sequences
call: legacy.sequence_softmax(X=x) -> Out
pir: pd_op.sequence_softmax

let:
  levels: [1, 2]

inputs:
  x: {shape: [[rows, 1]], lod: {sequences: [1, 3], levels: levels}}

require:
  - case.precision == 'fp32'
  - x.shape[-1] == 1
