"""What every target does: it takes a graph, and gives its outputs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from opspec.core.arrays import Array, Feed, Outputs
from opspec.core.outcome import Failure, crash
from opspec.core.registry.about import About
from opspec.graph.graph import Graph
from opspec.graph.saved.nodes import TensorType


class Interface(NamedTuple):
    # A file that does not declare its inputs has None for each, and is fed by position.
    inputs: Mapping[str, TensorType | None]
    outputs: int


class Target(ABC):
    """It is made once, in a process that then forks. So `__init__` must start no CUDA and no threads."""

    # A process is replaced after this many requests, so that Paddle's caches do not grow without end.
    requests_per_process = 40
    # Whether a graph may hold several parts that are not connected to each other.
    takes_packs = True
    # Whether such a graph may have some parts in float16, and others in float32.
    mixes_precisions = True
    # Whether it gives an input its LoD, which `lod_of` reads from a feed. If not, such a case is declined.
    takes_lod = False

    def __init__(self, options: Mapping[str, Any]) -> None:
        """If the target cannot run, raise OpspecError with one line that says what to install."""
        self.options = options

    @abstractmethod
    def about(self) -> About: ...

    @abstractmethod
    def run(self, graph: Graph) -> Outputs:
        """Convert the graph once, and return its outputs for each feed. Raise `Failure` if that fails."""

    def died(self, how: str, log: str) -> Failure:
        """Say what it means that the process ended during `run`, after it printed `log`."""
        return crash(how, log)

    def describe(self, graph: Graph) -> str:
        """Return what the converter made of the graph, as text for people."""
        return ""

    def converts(self, ops: Sequence[str]) -> Mapping[str, bool]:
        """Say for each of these PIR ops whether it has a converter. Leave out an op if that is not known."""
        listed = self.about().converters
        return {op: op in listed for op in ops} if listed else {}

    # The methods below are for the bundled targets, and are not public.

    def options_for(self, graph: Graph) -> Mapping[str, Any]:
        """Return the options that the converter picks by itself for this model. Its parts get them too."""
        return {}

    def passes(self, graph: Graph) -> Sequence[str]:
        """Return, in order, the names of the passes that it runs on this model and that can be deleted."""
        return ()

    def interface_of(self, converted: Path) -> Interface:
        """Return what a file with its `converted_suffix` takes and gives."""
        raise NotImplementedError

    def write(self, graph: Graph, converted: Path) -> None:
        """Make the file, with its `converted_suffix`, that a user would deploy."""
        raise NotImplementedError

    def runtime(self, graph: Graph) -> Callable[[Feed], list[Array]] | None:
        """Convert the graph, and return what runs it once. There is none if its speed would mean nothing."""
        return None

    def left_in_paddle(self) -> Collection[int] | None:
        """After `run`, even one that failed, return the positions of the ops that its own driver left out."""
        return None
