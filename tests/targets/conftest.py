"""Programs made by hand, and Paddle's result for them."""

import contextlib
import itertools

import numpy as np
import pytest

from opspec.call import Call
from opspec.case import FED_FORMS, POINTS, Attr, Case, Tensor, across
from opspec.errors import Failure
from opspec.program.program import Program, tensor_name
from opspec.run.worker import Worker
from opspec.targets import REFERENCE, Settings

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
    return Program(case, Call.parse(call), f"pd_op.{pir}", list(POINTS[: len(feeds)]), feeds, weights)


def _nth(arrays, turn):
    return arrays[min(turn, len(arrays) - 1)]


class Bench:
    """A target's worker beside Paddle's."""

    def __init__(self, worker, reference):
        self.worker, self._reference = worker, reference

    def outputs(self, program):
        """The target's outputs at each run point."""
        return self.worker.ask("run", [program])[0]

    def expected(self, program):
        return self._reference.ask("run", [program])[0].outputs

    def failure(self, program):
        """How the target fails on a program that Paddle runs."""
        self.expected(program)
        with pytest.raises(Failure) as caught:
            self.outputs(program)
        return caught.value

    def assert_agrees(self, *pack):
        for program, outputs in zip(pack, self.worker.ask("run", pack), strict=True):
            for got, wanted in zip(outputs, self.expected(program), strict=True):
                assert [(a.dtype, a.shape) for a in got] == [(a.dtype, a.shape) for a in wanted]
                for actual, desired in zip(got, wanted, strict=True):
                    np.testing.assert_allclose(actual, desired, 1e-5, 1e-5)


@pytest.fixture(scope="session")
def program():
    return make_program


@pytest.fixture(scope="session")
def start_bench():
    """Gives a `Bench` for a backend and an interpreter."""
    with contextlib.ExitStack() as stack:

        def start(backend, python=None):
            return stack.enter_context(contextlib.closing(Worker(backend, Settings(), python)))

        reference = start(REFERENCE)
        yield lambda backend, python=None: Bench(start(backend, python), reference)
