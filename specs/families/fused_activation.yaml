# A fusion that ends with an activation. Each pass has a table of its own, with each activation's constants.
version: 1

attrs:
  activation: [relu, relu6, leaky_relu, gelu, gelu_tanh, hardswish, hardsigmoid, swish, mish, sigmoid, tanh, abs, sqrt, clip]
  slope: 0.3

cases:
  - {activation: relu, shared: true}
  - {activation: leaky_relu, slope: -0.5}
