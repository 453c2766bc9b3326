"""The file of stored networks. docs/gpu.md describes its format. Reading it needs no TensorRT."""

import base64
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from opspec.core.arrays import Array, Feed, numpy_dtype
from opspec.core.dtypes import DType
from opspec.core.formats import Format
from opspec.core.operator import Tolerance

VERSION = 1
BUNDLED = Path(__file__).with_name("networks.json")

# This is a receiver, the name of a method or a setting, and the arguments.
StoredCall = Sequence[Any]


@dataclass(frozen=True)
class StoredNetwork:
    name: str
    # A network that draws random numbers has none, and its values are not compared.
    tolerance: Tolerance | None
    calls: Sequence[StoredCall]
    feeds: Sequence[Feed]


@dataclass(frozen=True)
class _Entry:
    name: str
    tolerance: tuple[float, float] | None
    calls: list[list[Any]]
    feeds: list[dict[str, Any]]

    def __post_init__(self) -> None:
        if not (self.calls and self.feeds and all(len(call) > 1 for call in self.calls)):
            raise ValueError("a network needs at least one feed and one call, with a receiver and a name")
        if not all(0 <= bound < np.inf for bound in self.tolerance or ()):
            raise ValueError("a tolerance must be finite, and not negative")


@dataclass(frozen=True)
class _NetworksFile:
    version: int
    networks: list[_Entry]


_FORMAT = Format("a file of stored networks", VERSION, _NetworksFile, "docs/gpu.md describes the format")


def read(path: Path) -> list[StoredNetwork]:
    if path == BUNDLED:
        # Ours needs no check, and so a GPU machine needs no library for that.
        return [_network(_Entry(**entry)) for entry in json.loads(path.read_bytes())["networks"]]
    if not (entries := _FORMAT.read(path).networks):
        raise _FORMAT.refusal(str(path), "it holds no network")
    try:
        return list(map(_network, entries))
    except (KeyError, TypeError, ValueError) as error:
        raise _FORMAT.refusal(str(path), f"an array is damaged: {error!r}") from None


def text(networks: Sequence[StoredNetwork]) -> str:
    """Each network is on one line, so that a diff shows which have changed."""
    entries = (vars(each) | {"tolerance": each.tolerance and each.tolerance[:2]} for each in networks)
    lines = (json.dumps(entry, separators=(",", ":"), default=array_as_json) for entry in entries)
    return f'{{"version": {VERSION}, "networks": [\n' + ",\n".join(lines) + "\n]}\n"


def array_as_json(array: Array) -> dict[str, Any]:
    data = base64.b64encode(array.tobytes()).decode()
    return {"dtype": array.dtype.name, "shape": list(array.shape), "bytes": data}


def array_from_json(entry: Any) -> Array:
    dtype, data = numpy_dtype(DType(entry["dtype"])), base64.b64decode(entry["bytes"], validate=True)
    return np.frombuffer(data, dtype).reshape(entry["shape"]).copy()


def _network(entry: _Entry) -> StoredNetwork:
    feeds = [{name: array_from_json(array) for name, array in feed.items()} for feed in entry.feeds]
    return StoredNetwork(
        entry.name, Tolerance(*entry.tolerance) if entry.tolerance else None, entry.calls, feeds
    )
