"""A stored plan: the choices of each case, from which the next plan starts. See docs/planner.md."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from opspec.core.case import NO_STRESS, Stress
from opspec.core.formats import Format, block

_VERSION = 1
# With this `cover`, a spec has no case but those under `cases`.
ONLY_PINNED = "pinned"


@dataclass(frozen=True)
class StoredCase:
    id: str
    # By the key of each step that offered several choices, the value that was taken.
    choices: dict[str, Any] = field(default_factory=dict)
    # If several choices of a step had that value, how many of them came before the one that was taken.
    skipped: dict[str, int] = field(default_factory=dict)
    # The dims and `let` names that went into the id, because the data read them.
    reads: list[str] = field(default_factory=list)
    stress: Stress = NO_STRESS
    # Of a pinned case, a digest of its entry under `cases`.
    pinned: str = ""


@dataclass(frozen=True)
class StoredPlan:
    cover: int | str
    cases: Sequence[StoredCase]
    format: Literal["opspec plan"] = "opspec plan"
    version: int = _VERSION

    def text(self) -> str:
        entries = (vars(case) | {"stress": case.stress.given} for case in self.cases)
        lines = [json.dumps({k: v for k, v in entry.items() if v}, ensure_ascii=False) for entry in entries]
        head = [f'"{key}": {json.dumps(getattr(self, key))}' for key in ("format", "version", "cover")]
        return block("{}", [*head, f'"cases": {block("[]", lines, 1)}'], 0) + "\n"


NO_PLAN = StoredPlan(ONLY_PINNED, ())
_FORMAT = Format("a plan", _VERSION, StoredPlan, "restore it, or run `opspec generate --afresh` on its spec")


def path_of(spec: Path) -> Path:
    return spec.parent / "plans" / f"{spec.stem}.json"


def read(spec: Path) -> StoredPlan | None:
    return _FORMAT.read(path_of(spec)) if path_of(spec).exists() else None
