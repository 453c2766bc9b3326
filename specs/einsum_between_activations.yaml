# The batch of the first operand broadcasts, and a runtime may reuse memory by the shape that it infers.
version: 1
op: einsum_between_activations
call: |
  y = paddle._C_ops.einsum([paddle.where(x > 0, paddle.tanh(x) + x, x), other], 'bij,bjk->bik')[0]
  return paddle.tanh(y)
pir: pd_op.einsum
stress: false

inputs:
  x: {dtype: float32, shape: [[1, 1, 5]]}
  other: {dtype: float32, shape: [[3, 5, 5]]}

require:
  - case.precision == 'fp32'
  - other.shape[1] == other.shape[2]
