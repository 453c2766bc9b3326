"""Making a real TensorRT network from the calls of a stored one."""

import re
from collections.abc import Sequence
from typing import Any

from opspec.core.formats.networks import StoredCall, array_from_json
from opspec.core.outcome import Failure, Stage
from opspec.tensorrt.engine.network import Network
from opspec.tensorrt.library import trt

# A file may call only the methods that fill a network.
METHODS = re.compile(r"(add|set|mark)_\w+")


class RebuiltNetwork(Network):
    def __init__(self, calls: Sequence[StoredCall]) -> None:
        super().__init__()
        self._results = [self.definition]
        # TensorRT does not copy weights, so they must live as long as the network.
        self._arguments: list[Any] = []
        for receiver, name, *arguments in calls:
            try:
                self._arguments.append(self._value(arguments))
                self._results.append(_call(self._value(receiver), name, self._arguments[-1]))
            except (AttributeError, LookupError, RuntimeError, TypeError, ValueError) as error:
                why = f"call {len(self._results)} ({name}) fails: {type(error).__name__}: {error}"
                raise Failure(Stage.BUILD_ERROR, "\n".join([why, *self.errors()])) from error

    def _value(self, stored: Any) -> Any:
        match stored:
            case list():
                return [self._value(item) for item in stored]
            case {"call": int(number), "output": int(index)}:
                return self._results[number].get_output(index)
            case {"call": int(number)}:
                return self._results[number]
            case {"enum": [str(kind), str(member)]}:
                return getattr(trt, kind).__members__[member]
            case {"weights": content}:
                return trt.Weights(self._value(content))
            case dict():
                return array_from_json(stored)
        return stored


def _call(receiver: Any, name: str, arguments: list[Any]) -> Any:
    if name.endswith("=") and isinstance(getattr(type(receiver), name[:-1], None), property):
        return setattr(receiver, name[:-1], *arguments)
    if not METHODS.fullmatch(name):
        raise AttributeError(f"{type(receiver).__name__} has no such setting, or method that fills a network")
    return getattr(receiver, name)(*arguments)
