"""A saved program that is being rewritten. Each format has an editor, and both show their ops as PIR."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import paddle

from opspec.core.arrays import Array
from opspec.core.errors import OpspecError
from opspec.core.rewrite import Edit
from opspec.core.terms import ProgramFormat
from opspec.graph.graph import Graph

# This makes the ops that stand for an op, and returns their results. It is given a function that turns an
# operand of the PIR op into a tensor of the program in which it works.
Trace = Callable[[Callable[[Any], Any]], Sequence[Any]]


class DoesNotFit(OpspecError):
    """The rewrite cannot be used for this op, though its condition holds. That is no fault of the rewrite."""


@dataclass(frozen=True)
class Lineage:
    # The position of the op in the model, or that of the op whose place it has taken.
    position: int
    # The ids of the rewrites that have led to it.
    rewrites: tuple[str, ...] = ()

    def after(self, rewrite: str) -> "Lineage":
        return replace(self, rewrites=(*self.rewrites, rewrite))


@dataclass(frozen=True)
class Site:
    op: Any
    lineage: Lineage
    # What its editor knows it by.
    key: int


class Editor(ABC):
    format: ProgramFormat

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = dict(weights)

    @abstractmethod
    def sites(self) -> list[Site]:
        """Return the ops as they are now. Each stays valid until `tidy` is called."""

    @abstractmethod
    def replace(self, site: Site, rewrite: str, trace: Trace) -> None: ...

    @abstractmethod
    def edit(self, site: Site, rewrite: str, edit: Edit, attrs: Mapping[str, Any]) -> None:
        """`attrs` has the values of the edit's attributes."""

    @abstractmethod
    def tidy(self) -> None:
        """Remove the ops that were replaced, and what only they needed."""

    @abstractmethod
    def written(self, graph: Graph, folder: Path) -> Graph:
        """Save the program, and return the graph with this program in place of its own."""

    def weight(self, array: Array) -> Any:
        """Add a weight to the program that is being traced."""
        name = next(name for k in itertools.count() if (name := f"folded_{k}") not in self.weights)
        self.weights[name] = array
        attr = paddle.ParamAttr(name, paddle.nn.initializer.Constant(0), trainable=False)
        return paddle.static.create_parameter(list(array.shape), array.dtype.name, attr=attr)


def results_of(op: Any) -> list[Any]:
    """Return an op's results, with the items of each list in its place."""
    found = []
    for value in op.results():
        if not (value.initialized() and value.is_combine()):
            found.append(value)
        elif [reader.name() for reader in value.all_used_ops()] == ["builtin.split"]:
            found += value.all_used_ops()[0].results()
        elif not value.use_empty():
            raise DoesNotFit("another op reads a list of its results as a whole")
    return found
