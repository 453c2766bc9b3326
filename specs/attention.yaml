version: 1
op: attention
call: |
  scores = paddle.scale(paddle.matmul(query, key, transpose_y=True), factor)
  weights = paddle.nn.functional.softmax(paddle.add(scores, mask))
  return paddle.transpose(paddle.matmul(weights, value), [0, 2, 1, 3])
pir: pd_op.softmax

dims:
  batch: {min: 1, opt: 2, max: 3}
  # The scores grow with the square of this.
  tokens: {min: 2, opt: 5, max: 9, real: [16, 197]}

let:
  heads: [1, 3]
  depth: [4, 16]
  # Models hide a token in each of these ways.
  hidden: [-10000, -.inf]

inputs:
  query: &projected {dtype: float32, shape: {is: "[batch, heads, tokens, depth]"}, values: {range: [-1, 1]}}
  key: *projected
  value: *projected
  mask:
    dtype: float32
    shape: {expr: "[[batch, 1, 1, tokens], [batch, heads, tokens, tokens]]"}
    values: {range: [0, 0]}
    edges: [hidden]

attrs:
  factor: {is: depth ** -0.5}
