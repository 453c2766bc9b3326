"""A file that records the outcome of each case. It is a project's baseline, or the record of known faults."""

from __future__ import annotations

import dataclasses
import functools
import json
import platform
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from opspec.core.errors import OpspecError, not_utf8
from opspec.core.outcome import Difference, Stage
from opspec.judge.signature import Signature
from opspec.spec.files import stamped
from opspec.targets import About

VERSION = 1
_FORMAT = "opspec baseline"
_STORED = [member for member in dataclasses.fields(Signature) if member.compare]


@dataclass
class Baseline:
    """One target's part of the file."""

    # These libraries ran beside the converter. Each has its major and minor version.
    libraries: Mapping[str, str] = field(default_factory=dict)
    # The ops that had a converter, if the target can tell.
    converters: tuple[str, ...] = ()
    # The keys are case ids. A case that agreed and that no rule matched has no entry.
    cases: dict[str, Signature] = field(default_factory=dict)


def libraries(package: str | None, about: About) -> dict[str, str]:
    """Return the releases that may change the words of an error, except that of the converter's `package`."""
    versions = {**about.versions, "python": platform.python_version(), "numpy": np.__version__.split(".")[0]}
    return {
        name: ".".join(version.split(".")[:2])
        for name, version in sorted(versions.items())
        if name != package
    }


def check(path: Path, may_be_missing: bool = False) -> None:
    """Refuse a baseline that cannot be read, before any case is run."""
    if not (may_be_missing or path.exists()):
        raise OpspecError(f"--baseline {path}: no such file; add --update-baseline to pytest to write it")
    read(path)


def read(path: Path) -> Mapping[str, Baseline]:
    """Return each target's part of the file. A file that is missing or empty holds nothing."""
    return _read(path, stamped([path])) if path.exists() else {}


@functools.cache
def _read(path: Path, _stamp: object) -> dict[str, Baseline]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        given = json.loads(text) if text.strip() else {"format": _FORMAT, "version": VERSION, "targets": {}}
        if not isinstance(given, dict) or given.get("format") != _FORMAT:
            raise OpspecError(f"{path} is not a baseline that opspec wrote; name another file")
        if given["version"] > VERSION:
            raise OpspecError(
                f"{path} is a baseline of version {given['version']}; upgrade opspec to read it"
            )
        return {
            target: Baseline(
                dict(part["libraries"]),
                tuple(part["converters"]),
                {case: from_json(entry) for case, entry in part["cases"].items()},
            )
            for target, part in given["targets"].items()
        }
    except OSError as error:
        raise OpspecError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise not_utf8(path) from error
    except json.JSONDecodeError as error:
        why = f"{error.msg}; is it another file, or does it hold a merge conflict?"
        raise OpspecError(f"{path}:{error.lineno}:{error.colno}: not a baseline: {why}") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise OpspecError(f"{path} is a damaged baseline ({error!r}); restore it, or delete it") from error


def text(targets: Mapping[str, Baseline]) -> str:
    """Return the file's text, which is sorted JSON with a line for each case."""

    def block(brackets: str, items: list[str], depth: int) -> str:
        inner = ",".join(f"\n{' ' * (depth + 1)}{item}" for item in items)
        return f"{brackets[0]}{inner}\n{' ' * depth}{brackets[1]}" if items else brackets

    def part(recorded: Baseline) -> str:
        cases = [f"{_dump(case)}: {_dump(as_json(entry))}" for case, entry in sorted(recorded.cases.items())]
        converters = block("[]", list(map(_dump, sorted(recorded.converters))), 3)
        items = [f'"libraries": {_dump(recorded.libraries)}', f'"converters": {converters}']
        return block("{}", [*items, f'"cases": {block("{}", cases, 3)}'], 2)

    parts = block("{}", [f"{_dump(target)}: {part(targets[target])}" for target in sorted(targets)], 1)
    return block("{}", [f'"format": "{_FORMAT}"', f'"version": {VERSION}', f'"targets": {parts}'], 0) + "\n"


def as_json(signature: Signature) -> dict[str, Any]:
    """Return a signature as plain data, without the fields that are at their defaults."""
    values = {member.name: value for member in _STORED if (value := getattr(signature, member.name))}
    differs = {"differs": [difference.value for difference in signature.differs]} if signature.differs else {}
    return values | {"stage": signature.stage.value} | differs


def from_json(given: Mapping[str, Any]) -> Signature:
    typed = {
        "stage": Stage(given["stage"]),
        "differs": tuple(map(Difference, given.get("differs", ()))),
        "floats": float(given.get("floats", 0)),
    }
    return Signature(**{**given, **typed})


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
