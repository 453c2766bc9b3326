"""Save a small model as model.json, to try `opspec verify` on."""

import paddle

paddle.seed(0)
model = paddle.nn.Sequential(paddle.nn.Conv2D(3, 4, 3), paddle.nn.LeakyReLU(0.25), paddle.nn.Tanh())
image = paddle.static.InputSpec([None, 3, None, None], name="x")
paddle.jit.save(paddle.jit.to_static(model, [image], full_graph=True), "model")
