"""The file of stored networks. docs/gpu.md describes its format. Reading it needs no TensorRT."""

from __future__ import annotations

import base64
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from opspec.core.arrays import Array, Feed, numpy_dtype
from opspec.core.dtypes import DType
from opspec.core.errors import OpspecError, not_utf8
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


def read(path: Path) -> list[StoredNetwork]:
    try:
        document = json.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise not_utf8(path) from None
    except (ValueError, RecursionError) as error:
        raise OpspecError(f"{path}: this is not JSON: {error}") from None
    version, entries = map(document.get, ("version", "networks")) if isinstance(document, dict) else (0, None)
    if isinstance(version, int) and version > VERSION:
        raise OpspecError(f"{path}: its version, {version}, is newer than this opspec reads; upgrade opspec")
    if version != VERSION or not isinstance(entries, list) or not entries:
        raise OpspecError(f'{path}: stored networks need "version": {VERSION} and a list of "networks"')
    networks = []
    for number, entry in enumerate(entries, 1):
        try:
            networks.append(_network(entry))
        except KeyError as error:
            raise OpspecError(f"{path}: network {number} lacks the key {error}") from None
        except (AttributeError, TypeError, ValueError) as error:
            raise OpspecError(f"{path}: network {number} is damaged: {error}") from None
    return networks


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


def _network(entry: Any) -> StoredNetwork:
    tolerance = None if entry["tolerance"] is None else _tolerance(*entry["tolerance"])
    calls = [[receiver, str(name), *arguments] for receiver, name, *arguments in entry["calls"]]
    feeds = [{name: array_from_json(array) for name, array in feed.items()} for feed in entry["feeds"]]
    if not (calls and feeds):
        raise ValueError("it needs at least one call and one feed")
    return StoredNetwork(str(entry["name"]), tolerance, calls, feeds)


def _tolerance(atol: float, rtol: float) -> Tolerance:
    if not all(0 <= float(bound) < np.inf for bound in (atol, rtol)):
        raise ValueError("a tolerance must be finite, and not negative")
    return Tolerance(float(atol), float(rtol))
