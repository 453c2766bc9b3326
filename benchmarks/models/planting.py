"""Planting one fault in the converter of one op, and finding out without `verify` whether it matters."""

from __future__ import annotations

import functools
import sys
import types
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.models.catalogue import MODELS
from benchmarks.mutation.mutants import Mutant, mutants
from opspec.core.arrays import Array, Outputs
from opspec.core.outcome import Failure
from opspec.graph.graph import Graph
from opspec.tensorrt import registry
from opspec.tensorrt.engine.conversion import Conversion
from opspec.workers.target_service import TargetService

# A result has changed if it moves by this share of its largest element, which is the catalogue's tolerance.
_CHANGED = 1e-5


@dataclass(frozen=True)
class Fault:
    op: str
    mutant: str


def plant(fault: Fault) -> None:
    """Other ops may share the altered code, so they get their own converters back."""
    converters = registry.load()
    before = dict(converters)
    source = next(mutant.source for mutant in _mutants(fault.op) if mutant.name == fault.mutant)
    try:
        exec(source, {"__name__": "planted"})
        before[fault.op] = converters[fault.op]
    finally:
        converters.update(before)


class Oracle(TargetService):
    def candidates(self, model: str, op: str) -> list[str]:
        """Return the mutants in the lines that run when the model's ops of this name are converted."""
        file, lines = _file(op), set[int]()

        def trace(frame: types.FrameType, *_: object) -> Any:
            if frame.f_code.co_filename != str(file):
                return None
            lines.add(frame.f_lineno)
            return trace

        def traced(*arguments: Any) -> Any:
            sys.settrace(trace)
            try:
                return convert(*arguments)
            finally:
                sys.settrace(None)

        convert = registry.load()[op]
        Conversion(_graph(model, op), {**registry.load(), op: traced}).fill()
        rows = file.read_text("utf-8").splitlines()
        # A row of a table runs when its module is imported, and names its op.
        return [
            mutant.name
            for mutant in _mutants(op)
            if (lines.intersection(mutant.lines) if mutant.lines else f'"{op[6:]}"' in rows[mutant.line - 1])
        ]

    def changes(self, model: str, fault: Fault) -> bool:
        """Say whether the model, converted in one piece, gives other results for those ops, or gives none."""
        right, converters = _right(model, fault.op), registry.load()
        original = converters[fault.op]
        try:
            plant(fault)
        except Exception:
            return False
        try:
            pairs = zip(_results(model, fault.op), right, strict=True)
            return any(_differ(*arrays) for pair in pairs for arrays in zip(*pair, strict=True))
        except Failure:
            return True
        finally:
            converters[fault.op] = original


def _file(op: str) -> Path:
    return Path(str(sys.modules[registry.load()[op].__module__].__file__))


def _mutants(op: str) -> list[Mutant]:
    return list(mutants(_file(op).read_text("utf-8")))


def _graph(name: str, op: str) -> Graph:
    """Its outputs are the results of the ops of one name."""
    model, chance = MODELS[name], np.random.default_rng(0)

    def drawn(input: str, point: int) -> Array:
        shape = model.profile(input)[point]
        if input in model.ids:
            return chance.integers(0, model.ids[input], shape)
        return chance.standard_normal(shape, np.float32)

    graph = Graph.load(
        model.path, [{input: drawn(input, point) for input in model.shapes} for point in (1, 0, 2)]
    )
    ops = [each for each in graph.program.global_block().ops if each.name() == op]
    values = [
        value for each in ops for value in each.results() if value.initialized() and not value.use_empty()
    ]
    lists = [value.all_used_ops()[0].results() if value.is_combine() else [value] for value in values]
    return replace(graph, outputs=[value for values in lists for value in values])


def _results(model: str, op: str) -> Outputs:
    graph = _graph(model, op)
    conversion = Conversion(graph, registry.load())
    conversion.fill()
    return conversion.run()


_right = functools.lru_cache(1)(_results)


def _differ(given: Array, right: Array) -> bool:
    if (given.shape, given.dtype) != (right.shape, right.dtype):
        return True
    allowed = _CHANGED * np.abs(right).max(initial=0) if right.dtype.kind == "f" else 0
    return not np.allclose(given, right, rtol=0, atol=allowed)
