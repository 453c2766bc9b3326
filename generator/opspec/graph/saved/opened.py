"""A saved model that Paddle has read. Paddle aborts on some files, so only a child process opens one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from opspec.graph.saved.nodes import Key, Model, TensorType
from opspec.graph.saved.parts import Part


class Copy(NamedTuple):
    # It has no fetch ops.
    program: Any
    outputs: list[Any]


class OpenedModel(ABC):
    model: Model

    @abstractmethod
    def copy(self, part: Part, inputs: Mapping[Key, TensorType], tagged: bool) -> Copy:
        """Return a program of the part's ops. `inputs` declares each value that is fed.

        If it is `tagged`, each PIR op has its position in the model as an attribute.
        """

    @abstractmethod
    def write(self, part: Part, copy: Copy, input_names: Sequence[str], folder: Path) -> Path:
        """Save a part as the user's file has it. Paddle's own way would add ops, which could be blamed."""

    @abstractmethod
    def as_pir(self, copy: Copy) -> Any:
        """Return a copy's program in the form that specs and known faults describe."""

    def name_of(self, key: Key) -> str:
        """Return the name that an input or a weight has in a copy."""
        inputs = {value: name for name, value in self.model.inputs.items()}
        return self.model.weights.get(key) or inputs.get(key) or f"value_{key.position}_{key.number}"
