"""Run this in a folder to save the small models that the tests of `verify` use."""

import sys

import paddle
from paddle import nn
from paddle.nn import functional
from paddle.static import InputSpec


class Function(nn.Layer):
    def __init__(self, function, **layers):
        super().__init__()
        self.function = function
        for name, layer in layers.items():
            self.add_sublayer(name, layer)

    def forward(self, x):
        return self.function(self, x)


class Text(nn.Layer):
    def __init__(self):
        super().__init__()
        self.words, self.out = nn.Embedding(7, 8), nn.Linear(8, 3)

    def forward(self, ids, mask, im_shape, scale_factor):
        words = self.words(ids.unsqueeze(0)[0]) * mask.astype("float32").unsqueeze(-1)
        return self.out(words), im_shape / scale_factor


def flow(self, x):
    y = paddle.static.nn.cond(x.sum() > 0, lambda: paddle.tanh(x) * 2, lambda: paddle.sin(x))
    start = paddle.zeros([1], "int32")
    _, y = paddle.static.nn.while_loop(
        lambda i, y: i < 3, lambda i, y: [i + 1, functional.softsign(y)], [start, y]
    )
    return y + x


def in_place(self, x):
    y = paddle.sin(x)
    before = y * 2
    paddle._C_ops.relu_(y)
    return before + y


def shapes(self, x):
    y = paddle.tanh(x)
    return paddle.exp(y.reshape([paddle.shape(y)[0] * 2, 4]))


def save(name, net, *shapes):
    net.eval()
    specs = [shape if isinstance(shape, InputSpec) else InputSpec(shape, name="x") for shape in shapes]
    paddle.jit.save(net, name, specs)


paddle.seed(0)
block = [nn.Conv2D(3, 4, 3), nn.BatchNorm2D(4), nn.Tanh(), nn.Conv2D(4, 4, 1), nn.LeakyReLU(0.25), nn.Tanh()]
save("conv", nn.Sequential(*block, nn.AdaptiveAvgPool2D(1)), [-1, 3, -1, -1])
save("flatten", nn.Sequential(nn.Linear(8, 4), nn.ReLU6(), nn.Flatten()), [-1, 2, 8])
if "legacy" in sys.argv:
    sys.exit()
functions = {
    # lgamma has no converter.
    "declined": lambda _, x: paddle.exp(paddle.sin(paddle.lgamma(paddle.tanh(x).abs() + 1)) * 2),
    "nothing": lambda _, x: paddle.lgamma(x),
    "vanishing": lambda _, x: paddle.tanh(x * 1e-12),
    "hidden": lambda _, x: (paddle.tanh(x) * 1e-12) + 1,
    "pair": lambda _, x: paddle.exp(paddle.cos(paddle.tanh(paddle.sin(paddle.atan(x * 2) + 1)))),
    "cancels": lambda _, x: (paddle.exp(paddle.tanh(x) * 1e-2) - 1) * 1e2 - paddle.tanh(x),
    # Every element of a row is 1, apart from rounding.
    "tie": lambda _, x: paddle.argmax(paddle.sin(x) ** 2 + paddle.cos(x) ** 2, -1).astype("float32") * 2,
    "argmax": lambda _, x: paddle.argmax(paddle.tanh(x), -1),
    "overflow": lambda _, x: paddle.tanh(paddle.sqrt(paddle.square(x * 1000)) * 1e-3),
    "random": lambda _, x: paddle.tanh(x + paddle.uniform([8])),
    "log": lambda _, x: paddle.log(x),
    "flow": flow,
    "in_place": in_place,
    "shapes": shapes,
    "celu": lambda _, x: paddle.exp(functional.celu(paddle.tanh(x))),
    "mean": lambda _, x: paddle.tanh(x).mean(),
}
for name, function in functions.items():
    save(name, Function(function), [-1, 8])
described = {"ids": "int64", "mask": "int64", "im_shape": "float32", "scale_factor": "float32"}
save(
    "text",
    Text(),
    *(InputSpec([-1, -1 if dtype == "int64" else 2], dtype, name) for name, dtype in described.items()),
)
