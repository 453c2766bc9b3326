version: 1
op: linear_relu
# On a CPU, this is what paddle.nn.Linear makes.
call: |
  y = paddle.add(paddle.matmul(x, weight), bias)
  return paddle.nn.functional.relu(y)
pir: pd_op.matmul

dims:
  batch: {min: 1, opt: 2, max: 4}
  tokens: {min: 1, opt: 5, max: 9}
  features: {min: 6, opt: 6, max: 6, real: [16, 17, 768]}

let:
  outputs: [1, 8, 17]

inputs:
  x: {dtype: float32, shape: [[batch, features], [batch, tokens, features], [batch, 2, tokens, features]]}
  weight: {dtype: float32, shape: {is: "[features, outputs]"}, form: parameter, values: {range: [-0.1, 0.1]}}
  bias: {dtype: float32, shape: {expr: "[[outputs], [1, outputs]]"}, form: parameter}
