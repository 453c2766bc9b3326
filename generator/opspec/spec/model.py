"""A spec, parsed. Each part that can be at fault knows its place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opspec.core.case import NO_STRESS, Stress
from opspec.core.errors import Place
from opspec.core.operator import Operator
from opspec.core.rule import Rule
from opspec.core.terms import Form
from opspec.spec.copies import Origin
from opspec.spec.source import Map


@dataclass(frozen=True)
class Expression:
    text: str
    place: Place


@dataclass(frozen=True)
class DomainOption:
    """One part of a domain.

    Its kind is `literal`, `sizes` (a shape of numbers and dim names), `rank`, or one of the keys `is`,
    `expr`, `range`, `axis_of` and `broadcasts_with`. The bounds of a range are both expressions. A pinned
    case adds `each`: a value for each tensor of a list.
    """

    kind: str
    value: Any
    place: Place
    # Whether a pinned case added it to the domain.
    pinned: bool = False


Domain = tuple[DomainOption, ...]


@dataclass(frozen=True)
class Dim:
    min: int
    opt: int
    max: int
    # Its real sizes, if the spec gives them.
    real: Sequence[int] | None = None


@dataclass(frozen=True)
class Argument:
    """An input, an attr or a `let` name."""

    name: str
    role: str
    place: Place
    # An input has `dtype`, `shape`, `form` and perhaps `count`; the others have `value`, and an attr also
    # `form` and perhaps `dtype`.
    domains: Mapping[str, Domain]
    optional: bool = False
    when: Expression | None = None

    @property
    def is_derived(self) -> bool:
        """Its formula alone gives its value, so a case need not hold it."""
        return self.formula is not None and not (self.optional or self.when)

    @property
    def may_be_tensor(self) -> bool:
        """Say whether it has any form but `literal`."""
        return any(option.value != Form.LITERAL for option in self.domains.get("form", ()))

    @property
    def formula(self) -> str | None:
        """Return the expression that a `let` name merely stands for."""
        options = self.domains.get("value", ())
        return options[0].value if self.role == "let" and [o.kind for o in options] == ["is"] else None


@dataclass(frozen=True)
class Pinned:
    # The keys are those of a `Scope`, such as `axis`, `axis:form`, `x:shape` and `case.mode`.
    values: Mapping[str, Any]
    place: Place
    stress: Stress = NO_STRESS


@dataclass(frozen=True)
class Spec:
    path: Path
    # The file with its families merged in, and what it takes from the catalogue.
    tree: Map
    origin: Origin
    operator: Operator
    dims: Mapping[str, Dim]
    arguments: Mapping[str, Argument]
    require: tuple[Expression, ...]
    cover: int | str
    # Whether the planner adds stress cases.
    stress: bool
    pinned: tuple[Pinned, ...]
    # For each PIR op, its own name for an argument, or the expression that recovers it.
    renames: Mapping[str, Mapping[str, str | Expression]]
    # The targets that the spec names, or whose known faults name it, each with a place that does so.
    targets: Mapping[str, Place]
    # These are the places of what `operator` holds as plain text. A key is an expression, the index of a
    # rule, or a top-level key.
    places: Mapping[str | int, Place]
    # The indices of the rules that the planner leaves out, so that a plan is the same whatever is installed.
    unplanned: frozenset[int] = frozenset()
    # The indices of the known faults that it has only because it is a copy.
    copied: frozenset[int] = frozenset()
    # The known faults that were left out, each with the reason why its condition does not suit it.
    lost_faults: Sequence[tuple[Rule, str]] = ()

    @property
    def op(self) -> str:
        return self.operator.op

    def inherits(self, place: Place) -> bool:
        return place.file != str(self.path)
