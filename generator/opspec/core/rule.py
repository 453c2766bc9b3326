"""A rule: a statement that some cases do not work, and why. Specs, tables and results all hold it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from opspec.core.case import set_types
from opspec.core.expression import ExpressionError, evaluate
from opspec.core.expression.scope import Scope
from opspec.core.outcome import Difference, Stage
from opspec.core.registry.discovery import installed
from opspec.core.registry.info import OptionValue
from opspec.core.terms import Term


class RuleKind(Term):
    NOT_SUPPORTED = "not_supported"
    NOT_IMPLEMENTED = "not_implemented"
    WRONG_RESULT = "wrong_result"
    WRONG_DTYPE = "wrong_dtype"
    WRONG_SHAPE = "wrong_shape"
    CRASH = "crash"
    # Paddle itself fails or is wrong, so the case is not run.
    REFERENCE = "reference"

    @property
    def stages(self) -> tuple[Stage, ...]:
        """A rule of this kind excuses a failure at these stages."""
        if self in (RuleKind.NOT_SUPPORTED, RuleKind.NOT_IMPLEMENTED):
            return Stage.DECLINED, Stage.CONVERT_ERROR, Stage.BUILD_ERROR
        if self is RuleKind.CRASH:
            return Stage.CONVERT_ERROR, Stage.CRASH, Stage.TIMEOUT
        return (Stage.MISMATCH,) if self.differences else ()

    @property
    def differences(self) -> set[Difference]:
        """In a mismatch, it excuses these differences."""
        return {
            RuleKind.WRONG_RESULT: set(Difference),
            RuleKind.WRONG_DTYPE: {Difference.DTYPE},
            RuleKind.WRONG_SHAPE: {Difference.SHAPE},
        }.get(self, set())

    def explains(self, stage: Stage, differences: Collection[Difference] = ()) -> bool:
        """Say whether it accounts for a failure, or for one of the differences of a mismatch."""
        if stage is Stage.MISMATCH:
            # An output that the converter left out is a mismatch with nothing to compare.
            return not self.differences.isdisjoint(differences or {Difference.COUNT})
        return stage in self.stages

    @property
    def is_fault(self) -> bool:
        """A fault gives a wrong result or crashes. The other kinds refuse the op openly."""
        return self is RuleKind.CRASH or bool(self.differences)

    @property
    def in_words(self) -> str:
        return self.replace("_", " ")


@dataclass(frozen=True, kw_only=True)
class Rule:
    # A `reference` rule has no target, because it holds for all of them.
    target: str | None = None
    teller: bool = False
    # With no condition, the rule is for the whole op.
    when: str | None = None
    kind: RuleKind
    reason: str
    partial: bool = False
    versions: Mapping[str, str] = field(default_factory=dict, hash=False)
    # An expression over the target's options, if the rule holds only for some variants.
    options: str | None = None
    link: str | None = None
    # The ids of the rewrites that get round it.
    rewrites: tuple[str, ...] = field(default=(), compare=False)
    # A rule from a file of known faults has the id of its entry, and the release that the file describes.
    fault: str | None = None
    release: str | None = None
    file: str
    line: int
    # Whether it was written for another spec than the one that has it, so that its condition may fail here.
    inherited: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        set_types(self, kind=RuleKind)

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"

    def matches(self, scope: Scope) -> bool:
        """Say whether the rule matches a case."""
        try:
            return self.evaluated(scope)
        except ExpressionError:
            if self.inherited:
                return False
            raise

    def evaluated(self, scope: Scope) -> bool:
        return self.when is None or bool(evaluate(self.when, scope.as_graph() if self.teller else scope))

    def holds_with(self, options: Mapping[str, OptionValue] | None = None) -> bool:
        """Say whether the rule holds with these options of its target, or else with the default ones."""
        if self.options is None:
            return True
        if info := installed().get(str(self.target)):
            options = info.in_conditions(options or {})
        return options is not None and bool(evaluate(self.options, options))

    def as_json(self, fields: Iterable[str]) -> dict[str, Any]:
        """Each stored format holds only some of the fields."""
        return {name: getattr(self, name) for name in fields}
