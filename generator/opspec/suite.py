"""What a generated suite imports. Suites that users have stored must keep running, so these names stay."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, nan
from pathlib import Path

from opspec.core.case import Attr, Case, Moving, Stress, Tensor
from opspec.core.operator import Data, Operator
from opspec.core.rule import Rule
from opspec.spec import files

__all__ = ["Attr", "Case", "Data", "Moving", "Operator", "Rule", "Stress", "Suite", "Tensor", "inf", "nan"]


@dataclass(frozen=True, eq=False)
class Suite:
    file: str
    # The spec and its own families, relative to the suite, and the digest that they had.
    sources: Sequence[str]
    digest: str
    operator: Operator
    cases: Sequence[Case]
    # This is the digest of the files of known faults beside the spec.
    known_digest: str | None = None

    @property
    def folder(self) -> Path:
        return Path(self.file).resolve().parent

    @property
    def spec(self) -> Path:
        return (self.folder / self.sources[0]).resolve()

    def staleness(self) -> str | None:
        """Return why the suite must be generated again, if it must.

        Without its folder of specs, it just runs.
        """
        if not self.spec.parent.is_dir():
            return None
        sources = [self.folder / source for source in self.sources]
        if not all(source.is_file() for source in sources) or files.digest(sources) != self.digest:
            what = f"{self.spec.name} {'has changed' if self.spec.is_file() else 'is gone'}"
        elif self.known_digest not in (None, files.known_digest(self.spec.parent)):
            what = f"a file in {files.KNOWN}/ has changed"
        else:
            return None
        return f"{Path(self.file).name} is stale: {what}. Run `make generate` (opspec generate)."
