"""A file that records the outcome of each case. It is a project's baseline, or the record of known faults."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from opspec.core.errors import OpspecError
from opspec.core.formats import Format, block
from opspec.core.outcome import Difference, Outcome, Stage

IN_A_GROUP = "only with other cases"
_ERROR_TYPE = re.compile(r"\w+(?:Error|Exception)(?=:)|killed by \w+")


@dataclass(frozen=True)
class Signature:
    """What is recorded of an outcome. It differs for another error, or for other wrong values."""

    stage: Stage
    # This is the error message, without what differs between runs.
    error: str = ""
    # For a mismatch, these say what differs, and which dtypes and shapes the target gives where it first
    # differs.
    differs: tuple[Difference, ...] = ()
    gives: str = ""
    # Digests of the case's data, and of all that is exact in the outputs: dtypes, shapes, integers and NaN.
    data: str = ""
    exact: str = ""
    # A weighted sum of the floats, which unlike a digest can be compared to within rounding.
    floats: float = 0.0
    # Whether it fails in another way from run to run.
    varies: bool = False
    # How far rounding can move `floats`. It is not stored.
    slack: float = field(default=0.0, compare=False)

    @property
    def outcome(self) -> Outcome:
        """This is the part of the outcome that a rule's kind looks at."""
        return Outcome(self.stage, differences=frozenset(self.differs))

    @property
    def in_a_group(self) -> bool:
        return self.error == IN_A_GROUP

    def repeats(self, recorded: Signature, same_libraries: bool = True) -> bool:
        """Other releases of the libraries may word an error otherwise, and other data gives other values."""
        if recorded.varies or self.stage is not recorded.stage:
            return recorded.varies
        if not same_libraries:
            return self._same_outputs(recorded) and _error_type(self.error) == _error_type(recorded.error)
        return self._same_outputs(recorded) and self.error == recorded.error

    def _same_outputs(self, recorded: Signature) -> bool:
        close = abs(self.floats - recorded.floats) <= self.slack
        return self.differs == recorded.differs and (
            self.data != recorded.data or (self.exact == recorded.exact and close)
        )

    def __str__(self) -> str:
        differs = " and ".join(difference.value for difference in self.differs)
        detail = self.error or (differs and f"wrong {differs}, as {self.gives}")
        return f"{self.stage.value} ({detail})" if detail else self.stage.value

    def as_json(self) -> dict[str, Any]:
        """The fields that are at their defaults are left out."""
        return {name: value for name, value in vars(self).items() if value and name != "slack"}


@dataclass
class Baseline:
    """One target's part of the file."""

    # These libraries ran beside the converter. Each has its major and minor version.
    libraries: Mapping[str, str]
    # The ops that had a converter, if the target can tell.
    converters: tuple[str, ...]
    # The keys are case ids. A case that agreed and that no rule matched has no entry.
    cases: dict[str, Signature]
    # A record of known faults lists its declined cases here, by their error and then by the start of their
    # ids. Each text holds the ends of those ids.
    declined: dict[str, dict[str, str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for error, groups in self.declined.items():
            ids = (f"{start}-{end}" for start, ends in groups.items() for end in ends.split())
            self.cases |= dict.fromkeys(ids, Signature(Stage.DECLINED, error))
        self.declined = {}


@dataclass(frozen=True)
class _BaselineFile:
    format: Literal["opspec baseline"]
    version: int
    targets: dict[str, Baseline]


_FORMAT = Format("a baseline", 2, _BaselineFile, "restore it, or name another file", strict=Signature)


def check(path: Path, may_be_missing: bool = False) -> None:
    """Refuse a baseline that cannot be read, before any case is run."""
    if not (may_be_missing or path.exists()):
        raise OpspecError(f"--baseline {path}: no such file; add --update-baseline to pytest to write it")
    read(path)


def read(path: Path) -> Mapping[str, Baseline]:
    """Return each target's part of the file. A file that is missing or empty holds nothing."""
    return _read(path, path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else {}


@functools.cache
def _read(path: Path, *_stamp: int) -> dict[str, Baseline]:
    is_empty = path.is_file() and not path.read_text("utf-8-sig", errors="replace").strip()
    return {} if is_empty else _FORMAT.read(path).targets


def text(targets: Mapping[str, Baseline], is_record: bool = False) -> str:
    """Return sorted JSON. Only a record of known faults needs version 2, which groups the declined cases."""
    parts = [f"{_dump(target)}: {_part(targets[target], is_record)}" for target in sorted(targets)]
    head = ['"format": "opspec baseline"', f'"version": {2 if is_record else 1}']
    return block("{}", [*head, f'"targets": {block("{}", parts, 1)}'], 0) + "\n"


def _part(recorded: Baseline, is_record: bool) -> str:
    cases: list[str] = []
    declined: dict[str, dict[str, list[str]]] = {}
    for case, entry in sorted(recorded.cases.items()):
        if is_record and entry == Signature(Stage.DECLINED, entry.error):
            start, _, end = case.rpartition("-")
            declined.setdefault(entry.error, {}).setdefault(start, []).append(end)
        else:
            cases.append(f"{_dump(case)}: {_dump(entry.as_json())}")
    items = [
        f'"libraries": {_dump(recorded.libraries)}',
        f'"converters": {block("[]", list(map(_dump, sorted(recorded.converters))), 3)}',
        f'"cases": {block("{}", cases, 3)}',
    ]
    errors = [f"{_dump(error)}: {_grouped(declined[error])}" for error in sorted(declined)]
    return block("{}", [*items, f'"declined": {block("{}", errors, 3)}'] if errors else items, 2)


def _grouped(groups: Mapping[str, list[str]]) -> str:
    return block("{}", [f"{_dump(start)}: {_dump(' '.join(ends))}" for start, ends in groups.items()], 4)


def _error_type(error: str) -> list[str]:
    return _ERROR_TYPE.findall(error)[:1]


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
