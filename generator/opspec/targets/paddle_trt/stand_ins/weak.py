"""The weakly typed network of TensorRT 8 and 10, over a strongly typed one."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from opspec.core.errors import Unsupported
from opspec.core.outcome import Failure, NeedsOtherLibrary, Stage
from opspec.targets.paddle_trt.stand_ins.release import Release
from opspec.tensorrt.library import trt

# These are hints to a builder that chooses precisions. Here every tensor keeps its own type.
_HINTS = ("compute_precision", "dynamic_range")
_NO_PLUGINS = "its converter needs a plugin, and TensorRT-RTX has no plugins"
_NOT_IN_RTX = {
    "add_plugin_v2": _NO_PLUGINS,
    "add_plugin_v3": _NO_PLUGINS,
    "add_non_zero": "its converter needs a NonZero layer, which TensorRT-RTX cannot build",
    "add_nms": "its converter needs an NMS layer, which TensorRT-RTX cannot build",
}
# How TensorRT-RTX refuses float16 beside float32, which used to be converted implicitly.
_STRONG_TYPING = re.compile(
    r"(?i:strongly typed)|same (input )?type(?=.*\bHalf\b)(?=.*\bFloat\b)|typeConstraint"
)


def blame(failure: Failure) -> Failure:
    """A refusal that comes from strong typing is a gap in this module, and no fault of a converter."""
    if failure.message.endswith(tuple(_NOT_IN_RTX.values())):
        return NeedsOtherLibrary(failure.stage, failure.message)
    if failure.stage in (Stage.CONVERT_ERROR, Stage.BUILD_ERROR) and _STRONG_TYPING.search(str(failure)):
        return Failure(Stage.OPSPEC_FAULT, f"weak typing is not imitated well enough: {failure}")
    return failure


def no_plugins(*_: Any, **__: Any) -> NoReturn:
    raise Unsupported(_NO_PLUGINS)


class _Proxy:
    """One of TensorRT's objects. Tensors and layers pass through it wrapped."""

    _real: Any
    _network: WeakNetwork

    def __init__(self, real: Any, network: WeakNetwork) -> None:
        vars(self).update(_real=real, _network=network)

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._real, name)
        return functools.partial(self._call, found) if callable(found) else found

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in _HINTS:
            setattr(self._real, name, self._network.unwrap(value))

    def _call(self, method: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        unwrap = self._network.unwrap
        return self._network.wrap(method(*unwrap(args), **{key: unwrap(v) for key, v in kwargs.items()}))


class WeakTensor(_Proxy):
    """Its dtype can be set, and in TensorRT 8 it is never int64. A cast is added where it is next used."""

    _chosen: Any = None

    @property
    def dtype(self) -> Any:
        dtype = self._real.dtype if self._chosen is None else self._chosen
        return trt.int32 if dtype == trt.int64 and not self._network.release.has_int64 else dtype

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "dtype":
            vars(self)["_chosen"] = value
        else:
            super().__setattr__(name, value)


class Layer(_Proxy):
    def __setattr__(self, name: str, value: Any) -> None:
        if name == "precision":
            self.reset_precision()
            if value == trt.float32:
                self._network.kept_in_float32.add(self._real.get_output(0))
        # Paddle names a layer after its inputs, and a tensor is now named after its layer: names would
        # double at each step, until TensorRT refused them.
        elif name != "name":
            super().__setattr__(name, value)

    def set_output_type(self, index: int, dtype: Any) -> None:
        self.get_output(index).dtype = dtype

    def reset_precision(self) -> None:
        self._network.kept_in_float32.discard(self._real.get_output(0))

    def set_input(self, index: int, tensor: WeakTensor) -> None:
        self._call(self._real.set_input, index, tensor)
        # A fill took the dtype of its start value.
        if isinstance(self._real, trt.IFillLayer) and index == 1:
            self._real.to_type = tensor.dtype


class WeakNetwork(_Proxy):
    has_implicit_batch_dimension = False

    release: Release
    # The first output of each layer that must not be computed in float16.
    kept_in_float32: set[Any]
    _tensors: dict[Any, WeakTensor]
    _casts: dict[tuple[Any, Any], Any]
    _given: list[Any]

    def __init__(self, definition: Any, release: Release) -> None:
        super().__init__(definition, self)
        vars(self).update(release=release, kept_in_float32=set(), _tensors={}, _casts={}, _given=[])

    def __getattr__(self, name: str) -> Any:
        if name in self.release.later_names:
            raise AttributeError(f"a network of TensorRT {self.release.version} has no {name}")
        if name in _NOT_IN_RTX:
            raise Unsupported(_NOT_IN_RTX[name])
        if name in self.release.removed_methods:
            raise Failure(
                Stage.OPSPEC_FAULT, f"opspec does not imitate TensorRT {self.release.version}'s {name}"
            )
        return super().__getattr__(name)

    def mark_output(self, tensor: WeakTensor) -> None:
        # From here on it is its cast, because the driver reads the output's name from it.
        vars(tensor)["_real"] = self.unwrap(tensor)
        self._real.mark_output(tensor._real)

    def add_elementwise(self, input1: WeakTensor, input2: WeakTensor, op: Any) -> Any:
        # Floats of two widths could be mixed. An integer beside a float was refused then too.
        operands = [input1, input2]
        if {getattr(tensor, "dtype", None) for tensor in operands} == {trt.float16, trt.float32}:
            operands = [self._cast(self.unwrap(tensor), trt.float32) for tensor in operands]
        return self._call(self._real.add_elementwise, *operands, op)

    def wrap(self, thing: Any) -> Any:
        """Turn TensorRT's objects into what a converter sees."""
        if isinstance(thing, trt.ITensor):
            return self._tensors.setdefault(thing, WeakTensor(thing, self))
        if isinstance(thing, trt.ILayer | trt.ILoop | trt.IIfConditional):
            return Layer(thing, self)
        return thing

    def unwrap(self, thing: Any) -> Any:
        """Turn what a converter gives into TensorRT's objects."""
        if isinstance(thing, WeakTensor):
            return self._cast(thing._real, thing.dtype)
        if type(thing) in (list, tuple):
            return type(thing)(map(self.unwrap, thing))
        if not self.release.has_int64 and _holds_int64(thing):
            raise ValueError(f"TensorRT {self.release.version} cannot convert NumPy's int64 to its weights")
        # TensorRT reads weights when it builds, and does not always keep them alive until then.
        self._given.append(thing)
        return thing

    def _cast(self, tensor: Any, dtype: Any) -> Any:
        if tensor.dtype == dtype:
            return tensor
        if (tensor, dtype) not in self._casts:
            self._casts[tensor, dtype] = self._real.add_cast(tensor, dtype).get_output(0)
        return self._casts[tensor, dtype]


def _holds_int64(weights: Any) -> bool:
    if isinstance(weights, trt.Weights):
        return bool(weights.dtype == trt.int64)
    return isinstance(weights, np.ndarray) and weights.dtype == np.int64
