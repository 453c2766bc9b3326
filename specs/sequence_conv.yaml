version: 1
op: sequence_conv
extends: sequences
call: legacy.sequence_conv(X=x, Filter=filter, contextLength=context_length, contextStart=context_start) -> Out
pir: pd_op.sequence_conv

inputs:
  x: {shape: [[rows, 5]]}
  filter: {dtype: float32, shape: {is: "[context_length * x.shape[1], 3]"}, form: parameter}

attrs:
  context_length: [1, 2, 3, 5]
  context_start: [-2, -1, 0, 1]

require:
  - case.precision == 'fp32'
  # The filter fixes the width.
  - x.shape[1] == 5
