version: 1
op: computed_shape
# A transformer splits its heads in this way when the sizes are dynamic.
call: |
  sizes = paddle.shape(x)
  return paddle.reshape(x, [sizes[0], sizes[1], heads, rest])
pir: pd_op.reshape

dims:
  batch: {min: 1, opt: 2, max: 4}
  tokens: {min: 1, opt: 5, max: 9}

inputs:
  x: {dtype: [float32, int64], shape: [[batch, tokens, 12], [batch, 1, 12], [1, tokens, 3, 4]]}

attrs:
  heads: [1, 3]
  rest: {expr: "[-1, 12 // heads]"}
