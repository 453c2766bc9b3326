"""Random weights that behave like trained ones, and the noise that models are run on."""

from __future__ import annotations

from typing import Any

import numpy as np
import paddle
from numpy.typing import NDArray
from paddle.quantization import PTQ, QuantConfig
from paddle.quantization.observers import AbsmaxObserver

from benchmarks.models.catalogue import Architecture

MIN, OPT, MAX = range(3)


def noise(model: Architecture, point: int, batch: int = 0) -> dict[str, NDArray[Any]]:
    """Seeded inputs at one point of the model's profile, with the profile's batch unless one is given."""
    rng = np.random.default_rng([point, batch])
    feed: dict[str, NDArray[Any]] = {}
    for name in model.shapes:
        first, *rest = model.profile(name)[point]
        shape = (batch or first, *rest)
        if name in model.ids:
            feed[name] = rng.integers(model.ids[name], size=shape, dtype=np.int64)
        else:
            feed[name] = rng.standard_normal(shape, dtype=np.float32)
    return feed


def roughen(network: Any) -> None:
    """Add noise to each constant parameter, since a converter could drop a zero bias unnoticed."""
    rng = np.random.default_rng(0)
    for parameter in network.parameters():
        value = parameter.numpy()
        if value.dtype == np.float32 and value.min() == value.max():
            # A kernel sums over all its inputs, so its noise shrinks with their number.
            reach = value[0].size ** -0.5 if value.ndim == 4 else 0.1
            parameter.set_value(value + rng.uniform(-reach, reach, value.shape).astype(np.float32))


def quantised(network: Any, model: Architecture) -> Any:
    """Paddle's PTQ takes each scale from the largest value that it sees."""
    quantiser = PTQ(QuantConfig(activation=AbsmaxObserver(), weight=AbsmaxObserver()))
    observed = quantiser.quantize(network)
    observed(*map(paddle.to_tensor, noise(model, OPT, batch=8).values()))
    return quantiser.convert(observed)


def calibrate(network: Any, model: Architecture) -> None:
    """Give each batch norm the statistics of its input, or outputs vanish or explode with depth."""

    def observe(norm: Any, inputs: tuple[Any, ...]) -> None:
        value = inputs[0].numpy()
        axes = (0, *range(2, value.ndim))
        norm._mean.set_value(value.mean(axes))
        # The second term keeps a channel that hardly varies from magnifying rounding errors.
        norm._variance.set_value(value.var(axes) + 0.1 * np.square(value).mean())

    norms = [layer for layer in network.sublayers() if hasattr(layer, "_variance")]
    if not norms:
        return
    # Statistics from images of one contrast leave no margin, and other images then blow up.
    contrasts = np.array([0.5, 0.8, 1.2, 1.6], np.float32).reshape(-1, 1, 1, 1)
    (images,) = noise(model, MAX, batch=len(contrasts)).values()
    hooks = [norm.register_forward_pre_hook(observe) for norm in norms]
    with paddle.no_grad():
        getattr(network, "before_heads", network)(paddle.to_tensor(images * contrasts))
    for hook in hooks:
        hook.remove()
