"""Run this in a folder to save the small models that the tests of `verify` use."""

import sys

import numpy as np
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


def tie_in_branch(self, x):
    y = paddle.sin(x) ** 2 + paddle.cos(x) ** 2
    index = paddle.static.nn.cond(y.sum() > 0, lambda: paddle.argmax(y, -1), lambda: paddle.argmin(y, -1))
    return index.astype("float32") * 2


def in_place(self, x):
    y = paddle.sin(x)
    before = y * 2
    paddle._C_ops.relu_(y)
    return before + y


def shapes(self, x):
    y = paddle.tanh(x)
    return paddle.exp(y.reshape([paddle.shape(y)[0] * 2, 4]))


def integers(self, x):
    """Of the ops that give integers, only the last one gives an output."""
    whole = (x.flatten() * 4).astype("int32")
    return paddle.tanh(((whole + whole) * 3).astype("float32")), paddle.maximum(whole, whole * 2)


def seesaw(self, x):
    """One operand of the concat is longest where the other is shortest."""
    rest = paddle.lgamma(paddle.tile(x[:1].abs() + 1, [65 - paddle.shape(x)[0], 1]))
    return paddle.tanh(paddle.concat([paddle.sin(x), rest]) * 2)


def discarded(self, x):
    """The first bucket is int64(log 0), which is then dropped."""
    position = paddle.arange(8)
    bucket = 8 + paddle.log(position.astype("float32")).astype("int64")
    return x + paddle.where(position < 1, position, bucket).astype("float32")


def unset(self, x):
    scratch = paddle.exp(paddle.empty([8]))
    return paddle.where(paddle.arange(8) < 0, scratch, paddle.tanh(x))


def endless(self, x):
    start = paddle.zeros([1])
    return paddle.static.nn.while_loop(lambda i, y: i < 1, lambda i, y: [i * 1.0, y.tanh()], [start, x])[1]


def untaken(self, x):
    """ONNX Runtime folds the shape in the branch that is never taken, and finds that it cannot be."""
    shape = paddle.concat([paddle.full([1], -1, "int64"), paddle.shape(x) * 2])
    return paddle.static.nn.cond(x.sum() > 100, lambda: x.reshape(shape).sum(1), lambda: x * 2)


def conv_plus_row(self, x):
    """Paddle Inference takes the row for a bias, which has one number for each channel."""
    return paddle.tanh((self.conv(x) + self.row) * 0.05)


def chaotic(rounds):
    def function(self, x):
        for _ in range(rounds):
            x = paddle.sin(x * 10)
        return x

    return function


def quantised():
    from paddle.quantization import PTQ, QuantConfig
    from paddle.quantization.observers import AbsmaxObserver

    quantiser = PTQ(QuantConfig(activation=AbsmaxObserver(), weight=AbsmaxObserver()))
    net = nn.Sequential(nn.Conv2D(1, 2, 3), nn.Tanh())
    net.eval()
    net = quantiser.quantize(net)
    net(paddle.randn([1, 1, 6, 6]))
    return quantiser.convert(net)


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
    "unlikely": lambda _, x: functional.sigmoid(x - 11),
    "impossible": lambda _, x: functional.sigmoid(x - 25),
    "beside_sigmoid": lambda _, x: paddle.concat([functional.sigmoid(x - 17), paddle.tanh(x * 1e-6)], 1),
    "hidden": lambda _, x: (paddle.tanh(x) * 1e-12) + 1,
    "pair": lambda _, x: paddle.exp(paddle.cos(paddle.tanh(paddle.sin(paddle.atan(x * 2) + 1)))),
    "cancels": lambda _, x: (paddle.exp(paddle.tanh(x) * 1e-2) - 1) * 1e2 - paddle.tanh(x),
    # Every element of a row is 1, apart from rounding.
    "tie": lambda _, x: paddle.argmax(paddle.sin(x) ** 2 + paddle.cos(x) ** 2, -1).astype("float32") * 2,
    "tie_in_branch": tie_in_branch,
    # The two are equal only in float16.
    "peaks": lambda _, x: (paddle.tanh(x) == paddle.tanh(x) * 1.00001).astype("float32") + x,
    "argmax": lambda _, x: paddle.argmax(paddle.tanh(x), -1),
    "overflow": lambda _, x: paddle.tanh(paddle.sqrt(paddle.square(x * 1000)) * 1e-3),
    "ratio": lambda _, x: (x * 1000) * (x * 1000) / (x * 500),
    "pairs": lambda _, x: paddle.tanh(x.reshape([-1, 16])),
    "nonzero": lambda _, x: paddle.nonzero(paddle.tanh(x) > 0),
    "random": lambda _, x: paddle.tanh(x + paddle.uniform([8])),
    "log": lambda _, x: paddle.log(x),
    "flow": flow,
    "in_place": in_place,
    "shapes": shapes,
    "integers": integers,
    "seesaw": seesaw,
    "celu": lambda _, x: paddle.exp(functional.celu(paddle.tanh(x))),
    "mean": lambda _, x: paddle.tanh(x).mean(),
    "masked": lambda _, x: paddle.where(x > -1, paddle.tanh(x), paddle.full([1], -1e9)) * 2,
    "tanh": lambda _, x: paddle.tanh(x),
    "kinked": lambda _, x: paddle.tanh(functional.relu(x) - functional.relu(-1 - x)),
    "all_zero": lambda _, x: paddle.tanh(functional.relu(x - 100)),
    "all_nan": lambda _, x: paddle.tanh(paddle.log(-1 - x.abs())),
    "all_empty": lambda _, x: paddle.tanh(paddle.masked_select(x, x > 100)),
    "mostly_zero": lambda _, x: paddle.tanh(functional.relu(x - 5)),
    "dead_branch": lambda _, x: paddle.tanh(functional.relu(x - 100)) + paddle.sin(x),
    "discarded": discarded,
    "unset": unset,
    "endless": endless,
    "touchy": chaotic(3),
    "chaotic": chaotic(30),
}
for name, function in functions.items():
    save(name, Function(function), [-1, 8])
save("untaken", Function(untaken), [1])
row = Function(conv_plus_row, conv=nn.Conv2D(2, 2, 1, bias_attr=False))
row.row = row.create_parameter([2], default_initializer=nn.initializer.Assign([10.0, 20.0]))
save("conv_plus_row", row, [1, 2, 2, 2])
save("one_conv", nn.Conv2D(1, 2, 1), [1, 1, 1, 2])
padding = nn.Pad1D([1, 1], mode="circular")
save("circular", nn.Sequential(padding, nn.ReLU(), nn.Sigmoid(), nn.Tanh()), [1, 4, 8])
int8, image = quantised(), paddle.randn([1, 1, 6, 6])
np.savez("quantised.npz", x=image.numpy(), result=int8(image).numpy())
save("quantised", int8, [1, 1, 6, 6])
described = {"ids": "int64", "mask": "int64", "im_shape": "float32", "scale_factor": "float32"}
save(
    "text",
    Text(),
    *(InputSpec([-1, -1 if dtype == "int64" else 2], dtype, name) for name, dtype in described.items()),
)
