"""What a generated suite imports."""

import functools
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf, nan
from pathlib import Path
from typing import Any

from opspec.core.case import NO_STRESS, Attr, Case, Moving, Stress, Tensor
from opspec.core.errors import OpspecError
from opspec.core.notation import flow
from opspec.core.operator import Operator
from opspec.core.terms import Form, Mode, Precision
from opspec.spec import families, files, source
from opspec.spec.load import from_tree, load
from opspec.spec.model import Spec

__all__ = ["Attr", "Case", "Moving", "Stress", "Suite", "Tensor", "inf", "nan"]
_PASSED = ("inputs", "attrs")
# No argument can have this name.
_STRESS = "case"


def arguments_of(case: Case) -> dict[str, Any]:
    """Return a case as a suite shows it. Its id says the rest."""
    attrs = {name: attr.value if attr.form is Form.LITERAL else attr for name, attr in case.attrs.items()}
    return {**case.inputs, **attrs, **case.lets, **({_STRESS: case.stress} if case.stress else {})}


@dataclass(frozen=True, eq=False)
class Suite:
    file: str
    # The spec's file, relative to the suite.
    spec_file: str
    # What the spec meant when the suite was made, and the bundled families by which known faults find it.
    meaning: Mapping[str, Any]
    families: Sequence[str]
    # By the id of each case, what `arguments_of` gives for it.
    arguments: Mapping[str, Mapping[str, Any]]

    @functools.cached_property
    def cases(self) -> list[Case]:
        return [self._case(case_id, dict(given)) for case_id, given in self.arguments.items()]

    def _case(self, case_id: str, given: dict[str, Any]) -> Case:
        _, mode, precision, _ = case_id.split("-")
        inputs, attrs = (
            {k: given.pop(k) for k in self.meaning.get(key, ()) if k in given} for key in _PASSED
        )
        attrs = {name: value if isinstance(value, Attr) else Attr(value) for name, value in attrs.items()}
        stress = given.pop(_STRESS, NO_STRESS)
        return Case(case_id, Mode(mode), Precision(precision), inputs, attrs, given, stress)

    @property
    def op(self) -> str:
        return str(self.meaning["op"])

    @property
    def folder(self) -> Path:
        return Path(self.file).resolve().parent

    @property
    def path(self) -> Path:
        return (self.folder / self.spec_file).resolve()

    @functools.cached_property
    def spec(self) -> Spec:
        """It has the known faults as they are now. Without its folder of specs, the suite stands alone."""
        if self.path.parent.is_dir():
            return load(self.path)
        return from_tree(
            self.path, self._tree, list(filter(None, map(files.bundled_family, self.families))), []
        )

    @functools.cached_property
    def bare_operator(self) -> Operator:
        """It reads no other file, so it can describe a case that cannot be run."""
        return from_tree(self.path, self._tree, None, []).operator

    @property
    def _tree(self) -> source.Map:
        return source.parse(flow(self.meaning), self.file, [])

    @functools.cached_property
    def staleness(self) -> str | None:
        """This says why the suite must be generated again, if it must."""
        if not self.path.parent.is_dir() or self._is_current():
            return None
        what = f"{self.path.name} {'has changed' if self.path.is_file() else 'is gone'}"
        return f"{Path(self.file).name} is stale: {what}. Run `make generate` (opspec generate)."

    def _is_current(self) -> bool:
        try:
            return json.dumps(families.meaning(families.read(self.path, [])[0])) == json.dumps(self.meaning)
        except OpspecError:
            return False
