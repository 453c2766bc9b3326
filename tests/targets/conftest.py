"""Programs made by hand, and Paddle's result for them."""

import contextlib
import itertools

import numpy as np
import pytest

from opspec.core.call import Call
from opspec.core.case import POINTS, Attr, Case, Tensor, across
from opspec.core.outcome import Failure
from opspec.core.registry.variant import Variant
from opspec.core.terms import FED_FORMS
from opspec.graph.cases.program import CaseProgram, tensor_name
from opspec.workers.runner import REFERENCE, TARGET_SERVICE
from opspec.workers.service import Launch
from opspec.workers.worker import Worker

_serial = itertools.count()


def make_program(call, pir, /, parameters=(), **arguments):
    """An array is an input, a tuple has an array for each run point, and a list of either is a list input.

    Anything else is an attr: a literal, or an `Attr`. `parameters` names the inputs that are weights.
    """
    inputs, attrs = {}, {}
    case = Case(f"{pir}-{next(_serial)}", "static", "fp32", inputs, attrs)
    data, weights = {}, {}

    def tensor(name, item, given):
        arrays = given if isinstance(given, tuple) else (given,)
        if name in parameters:
            weights[tensor_name(case, name, item)] = given
        else:
            data[tensor_name(case, name, item)] = arrays
        shape = across([list(_nth(arrays, turn).shape) for turn in range(len(POINTS))])
        return Tensor(arrays[0].dtype.name, shape, "parameter" if name in parameters else "feed")

    for name, given in arguments.items():
        if isinstance(given, np.ndarray | tuple):
            inputs[name] = tensor(name, None, given)
        elif isinstance(given, list) and given and isinstance(given[0], np.ndarray | tuple):
            inputs[name] = [tensor(name, item, each) for item, each in enumerate(given)]
        else:
            attr = attrs[name] = given if isinstance(given, Attr) else Attr(given)
            if attr.form in FED_FORMS:
                fed = np.array(attr.value, attr.dtype, ndmin=1)
                data[tensor_name(case, name)] = (fed if attr.form == "feed" else fed[:1],)
    turns = range(max(map(len, data.values()), default=1))
    feeds = [{name: _nth(arrays, turn) for name, arrays in data.items()} for turn in turns]
    return CaseProgram(case, Call.parse(call), f"pd_op.{pir}", list(POINTS[: len(feeds)]), feeds, weights)


def _nth(arrays, turn):
    return arrays[min(turn, len(arrays) - 1)]


class Bench:
    """A target's worker beside Paddle's."""

    def __init__(self, worker, reference):
        self.worker, self._reference = worker, reference

    def outputs(self, program):
        """The target's outputs at each run point."""
        return self.worker.service.run([program])[0]

    def expected(self, program):
        return self._reference.service.run([program])[0].outputs

    def failure(self, program):
        """How the target fails on a program that Paddle runs."""
        self.expected(program)
        with pytest.raises(Failure) as caught:
            self.outputs(program)
        return caught.value

    def assert_agrees(self, *pack):
        for program, outputs in zip(pack, self.worker.service.run(pack), strict=True):
            for got, wanted in zip(outputs, self.expected(program), strict=True):
                assert [(a.dtype, a.shape) for a in got] == [(a.dtype, a.shape) for a in wanted]
                for actual, desired in zip(got, wanted, strict=True):
                    np.testing.assert_allclose(actual, desired, 1e-5, 1e-5)


@pytest.fixture(scope="session")
def program():
    return make_program


@pytest.fixture(scope="session")
def start_bench():
    """Gives a `Bench` for a target, an interpreter and the flags of the command line."""
    with contextlib.ExitStack() as stack:

        def start(launch, python=None):
            return stack.enter_context(contextlib.closing(Worker(launch, python)))

        reference = start(REFERENCE)
        yield lambda target, python=None, **flags: Bench(
            start(Launch(TARGET_SERVICE, variant=Variant.parse(target), flags=flags), python), reference
        )


def _data(*shape, dtype="float32"):
    values = np.random.default_rng(next(_serial)).normal(size=shape) * 3
    return np.asarray(values > 0 if dtype == "bool" else values, dtype)


def _batches(*shape, dtype="float32"):
    return tuple(_data(rows, *shape, dtype=dtype) for rows in (2, 4, 1))


_F = "paddle.nn.functional"
_DTYPES = ("float32", "int32", "int64")
_NORM = ("running_mean", "running_var", "weight", "bias")
# By name: a call, its op, and the arguments of each program of a pack.
_SOUND = {
    "weights": (
        f"{_F}.conv2d",
        "conv2d",
        [
            {"x": _batches(4, 5, 5), "weight": _data(n, 4, 3, 3), "bias": _data(n), "parameters": _NORM}
            for n in range(1, 13)
        ],
    ),
    "weights of each dtype and 0-D": (
        "paddle.add",
        "add",
        [
            {"x": _data(3, dtype=dtype), "y": _data(*shape, dtype=dtype), "parameters": ["y"]}
            for dtype in _DTYPES
            for shape in ((), (3,))
        ],
    ),
    "an op that updates its weights": (
        f"{_F}.batch_norm",
        "batch_norm_",
        [dict(x=_batches(3, 2, 2), **{name: abs(_data(3)) for name in _NORM}, parameters=_NORM)],
    ),
    "several outputs, and unequal run points": (
        "paddle.topk",
        "topk",
        [
            {"x": _batches(6), "k": 2},
            {"x": _data(5), "k": Attr(3, "feed", "int32")},
            {"x": _batches(4), "k": Attr(1, "constant", "int32")},
        ],
    ),
    "a list of inputs": (
        "paddle.concat",
        "concat",
        [{"x": [_batches(3, dtype=dtype), _batches(1, dtype=dtype)], "axis": 1} for dtype in _DTYPES],
    ),
    "a list attr": (
        "paddle.reshape",
        "reshape",
        [{"x": _batches(6), "shape": Attr([-1, 3], form, "int32")} for form in ("literal", "feed", "items")],
    ),
    "bool outputs": (
        "paddle.less_than",
        "less_than",
        [{"x": _batches(8, dtype=dtype), "y": _batches(8, dtype=dtype)} for dtype in _DTYPES],
    ),
    "bool inputs": (
        "paddle.where",
        "where",
        [{"condition": _data(*s, dtype="bool"), "x": _data(*s), "y": _data(*s)} for s in ((), (2, 5))],
    ),
    "bitwise": (
        "paddle.bitwise_not",
        "bitwise_not",
        [{"x": _data(*s, dtype=dtype)} for dtype in ("bool", "int32", "int64") for s in ((), (2, 5))],
    ),
    "the legacy axis": (
        "legacy.elementwise_add(X=x, Y=y, axis=axis) -> Out",
        "add",
        [
            {"x": _data(*x, dtype=dtype), "y": _data(*y, dtype=dtype), "axis": axis}
            for dtype in _DTYPES
            for x, y, axis in (((), (), -1), ((2, 3), (), -1), ((2, 3, 3), (3,), 1))
        ],
    ),
    "no input": (
        "paddle.full",
        "full",
        [{"shape": [2, 3], "fill_value": 2, "dtype": dtype} for dtype in (*_DTYPES, "bool")],
    ),
    "an input that is the output": (
        "paddle.scale",
        "scale",
        [{"x": _data(3)}, {"x": _data(2), "scale": 2.0}],
    ),
}


@pytest.fixture(params=_SOUND)
def sound_pack(request):
    """Programs that the exporters get right, unless they are saved, fed or fetched wrongly."""
    call, pir, arguments = _SOUND[request.param]
    return [make_program(call, pir, **each) for each in arguments]
