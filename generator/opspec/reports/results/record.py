"""A line of a results file. docs/report.md describes its keys."""

import functools
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from opspec.core.notation import CaseJson, JsonFloat
from opspec.core.outcome import Difference, Stage
from opspec.core.registry.info import OptionValue
from opspec.core.rule import Rule, RuleKind
from opspec.core.terms import Status, Term

VERSION = 1
# The device of a line whose case was not run at all.
NOT_RUN = "not run"
_RULE_FIELDS = ("kind", "reason", "when", "teller", "partial", "file", "line", "fault", "options")
_WRITTEN_IF_GIVEN = ("command", "converters_without_spec", "own_converters", "rewrites", "cured")


class Harm(Term):
    """What a case's outcome would mean to a user, whether or not it was expected. The worst comes first."""

    WRONG = "wrong result"
    CRASH = "crash"
    # The converter or its teller says openly that it does not take the op.
    REFUSED = "refused"
    UNTESTED = "not tested"
    NONE = "agrees"

    @property
    def rank(self) -> int:
        return list(Harm).index(self)


class Checked(Term):
    """What the values of the outputs were compared with."""

    COMPARED = "compared"
    RECORDED = "recorded"
    EXCUSED = "excused"
    TOO_WIDE = "too wide"


class Setup(NamedTuple):
    """A target on one device and one set of releases: a column of the report."""

    target: str
    device: str
    versions: tuple[str, ...]


@dataclass(frozen=True)
class Limits:
    atol: float
    rtol: float

    def __str__(self) -> str:
        return f"atol {self.atol:g}, rtol {self.rtol:g}"


@dataclass(frozen=True, kw_only=True)
class Record:
    """An older file may lack the fields that have defaults."""

    version: int
    id: str
    op: str
    pir: str
    target: str
    options: dict[str, OptionValue] = field(default_factory=dict)
    verdict: Status
    stage: Stage | None
    message: str
    error: JsonFloat | None
    differs: tuple[Difference, ...] = ()
    values: Checked | None = None
    tolerance: Limits
    widened: float | None = None
    rules: tuple[Rule, ...]
    rule: int | None
    fixed: tuple[str, ...] = ()
    known_faults: str | None = None
    group: tuple[tuple[str, ...], ...] = ()
    case: CaseJson
    device: str
    versions: dict[str, str]
    evidence: dict[str, str] = field(default_factory=dict)
    ordinary: bool = False
    command: str | None = None
    converters_without_spec: tuple[str, ...] | None = None
    own_converters: tuple[str, ...] | None = None
    rewrites: tuple[str, ...] | None = None
    cured: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if self.rule is not None and not 0 <= self.rule < len(self.rules):
            raise ValueError("`rule` is not the index of one of `rules`")

    def as_json(self) -> dict[str, Any]:
        given = {member.name: getattr(self, member.name) for member in fields(self)}
        given |= {"tolerance": vars(self.tolerance), "rules": [r.as_json(_RULE_FIELDS) for r in self.rules]}
        return {
            key: value for key, value in given.items() if value is not None or key not in _WRITTEN_IF_GIVEN
        }

    @property
    def agreed(self) -> bool:
        return self.stage is Stage.AGREED

    @property
    def deciding_rule(self) -> Rule | None:
        return None if self.rule is None else self.rules[self.rule]

    @functools.cached_property
    def setup(self) -> Setup:
        return Setup(self.target, self.device, tuple(map(" ".join, self.versions.items())))

    @functools.cached_property
    def harm(self) -> Harm:
        if self.agreed:
            return Harm.NONE
        if self.stage in (None, Stage.SPEC_FAULT, Stage.OPSPEC_FAULT) or self.verdict is Status.SKIPPED:
            return Harm.UNTESTED
        is_expected = self.verdict is not Status.FAILED
        # An op that is kept out never reaches the converter.
        if is_expected and any(rule.teller for rule in self.rules):
            return Harm.REFUSED
        if self.stage is Stage.CONVERT_ERROR and is_expected and self.deciding_rule:
            return Harm.CRASH if self.deciding_rule.kind.is_fault else Harm.REFUSED
        if self.stage is Stage.MISMATCH:
            return Harm.WRONG
        return Harm.CRASH if self.stage in RuleKind.CRASH.stages else Harm.REFUSED

    @functools.cached_property
    def choices(self) -> dict[str, str]:
        """This is the case, as text by the name of each choice."""
        case = self.case
        found: dict[str, Any] = {"case.mode": case["mode"], "case.precision": case["precision"]}
        found |= {f"case.{name}": value for name, value in case.get("stress", {}).items()}
        for name, given in case["inputs"].items():
            tensors = given if isinstance(given, list) else [given]
            parts = zip(*((t["dtype"], t["opt"], t["form"]) for t in tensors), strict=True)
            for key, values in zip((f"{name}.dtype", f"{name}.shape", f"form.{name}"), parts, strict=False):
                found[key] = ", ".join(dict.fromkeys(map(str, values)))
        for name, value in case["attrs"].items():
            found |= {name: repr(value), f"form.{name}": case["forms"].get(name)}
        return {name: str(value) for name, value in found.items()}
