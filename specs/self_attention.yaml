# self_attention_fuse_pass, which needs a processor with AVX-512.
version: 1
op: self_attention
extends: fusion
call: |
  parts = paddle.transpose(x, [2, 0, 3, 1, 4])
  y = paddle.matmul(parts[query], paddle.transpose(parts[key], [0, 1, 3, 2]))
  out = paddle.transpose(paddle.matmul(paddle.nn.functional.softmax(y, axis), parts[value]), perm)
  if shared: out = [out, y]
  return out
pir: pd_op.softmax

dims: {tokens: {min: 2, opt: 5, max: 17}}
let: {heads: [1, 3], depth: [4, 16]}

inputs:
  x: {dtype: float32, shape: {is: "[batch, tokens, 3, heads, depth]"}, values: {range: [-1, 1]}}

attrs:
  query: 0
  key: 1
  value: 2
  axis: -1
  perm: [[0, 2, 1, 3]]

cases:
  - {heads: 3, shared: true}
  - {heads: 3, query: 2, value: 0}
  - {heads: 3, axis: 2}
  - {heads: 3, perm: [0, 1, 3, 2]}
