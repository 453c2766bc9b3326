# elementwise_act_onednn_fuse_pass
version: 1
op: elementwise_activation
extends: [fused_elementwise, fused_activation]
call: |
  if arithmetic == 'add': y = paddle.add(x, other)
  elif arithmetic == 'subtract': y = paddle.subtract(x, other)
  else: y = paddle.multiply(x, other)
  if activation == 'relu': out = paddle.nn.functional.relu(y)
  elif activation == 'relu6': out = paddle.nn.functional.relu6(y)
  elif activation == 'leaky_relu': out = paddle.nn.functional.leaky_relu(y, slope)
  elif activation == 'gelu': out = paddle.nn.functional.gelu(y)
  elif activation == 'gelu_tanh': out = paddle.nn.functional.gelu(y, approximate=True)
  elif activation == 'hardswish': out = paddle.nn.functional.hardswish(y)
  elif activation == 'hardsigmoid': out = paddle.nn.functional.hardsigmoid(y, slope, 0.4)
  elif activation == 'swish': out = paddle.nn.functional.swish(y)
  elif activation == 'mish': out = paddle.nn.functional.mish(y)
  elif activation == 'sigmoid': out = paddle.nn.functional.sigmoid(y)
  elif activation == 'tanh': out = paddle.tanh(y)
  elif activation == 'abs': out = paddle.abs(y)
  elif activation == 'sqrt': out = paddle.sqrt(y)
  else: out = paddle.clip(y, -0.5, 1.5)
  if shared: out = [out, y]
  return out
pir:
  pd_op.add: {when: arithmetic == 'add'}
  pd_op.subtract: {when: arithmetic == 'subtract'}
  pd_op.multiply: {when: arithmetic == 'multiply'}

attrs:
  arithmetic: {expr: "['add', 'subtract', 'multiply'] if activation in ['relu', 'gelu', 'clip'] else ['add']"}

cases:
  - {activation: relu, shared: true}
  - {activation: leaky_relu, slope: -0.5}
  - {activation: relu, arithmetic: subtract, x: {shape: [4]}, other: {shape: [batch, rows, 4]}}
  - {activation: relu, arithmetic: add, x: {shape: [batch, rows, 1]}, other: {shape: [4]}}
  - {activation: abs, x: {dtype: int64}}
