version: 1
op: fused_bias_dropout_residual_layer_norm
call: legacy.fused_bias_dropout_residual_layer_norm(X=x, Residual=residual, Bias=bias, LnScale=ln_scale, LnBias=ln_bias,
  dropout_rate=dropout_rate, is_test=is_test, dropout_implementation=dropout_implementation, ln_epsilon=ln_epsilon)
  -> Y, BiasDropoutResidualOut, DropoutMaskOut, LnMean, LnVariance [:1]
pir: pd_op.fused_bias_dropout_residual_layer_norm
# The op has a kernel only for GPUs.
reference: |
  y = paddle.nn.functional.dropout(paddle.add(x, bias), dropout_rate, training=False)
  return paddle._C_ops.layer_norm(paddle.add(y, residual), ln_scale, ln_bias, ln_epsilon, 2)

dims:
  batch: {min: 1, opt: 2, max: 3}
  tokens: {min: 1, opt: 5, max: 9}
  features: {min: 6, opt: 6, max: 6, real: [16, 768]}

inputs:
  x: {dtype: float32, shape: [[batch, tokens, features], [batch, 1, features]]}
  residual: {dtype: float32, shape: {same_as: x}}
  bias: &per_feature {dtype: float32, shape: [[features]], form: parameter}
  ln_scale: {<<: *per_feature, optional: true}
  ln_bias: {<<: *per_feature, optional: true}

attrs:
  dropout_rate: [0.0, 0.25]
  is_test: true
  dropout_implementation: upscale_in_train
  ln_epsilon: [1.0e-5, 1.0e-3]
