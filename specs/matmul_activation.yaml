# matmul_activation_fuse_pass, on a plain product and on one that is already fused with a sum.
version: 1
op: matmul_activation
extends: [fused_matmul, fused_activation]
call: |
  y = paddle.matmul(x, weight, transpose_y=True)
  if added: y = paddle.add(y, addend)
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

inputs:
  weight: {shape: [[4, 6]]}
  addend: {when: added, dtype: float32, shape: {is: "x.shape[:-1] + [4]"}}

attrs:
  added: [false, true]
