"""The steps that choose no argument: the engine's settings, requirements and rules."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from opspec.core.dtypes import DType
from opspec.core.errors import Place
from opspec.core.expression import evaluate
from opspec.core.expression.scope import Scope
from opspec.core.rule import Rule
from opspec.core.terms import Precision
from opspec.spec.plan.step import NOT_APPLICABLE, Choice, PlanStep


class Setting(PlanStep):
    def __init__(self, key: str, values: Sequence[Hashable], place: Place) -> None:
        super().__init__(key, (), place)
        self.values = values

    def labels(self) -> Sequence[Hashable]:
        return self.values

    def choices(self, scope: Scope) -> Iterator[Choice]:
        return (Choice(value, value) for value in self.values)


class NeedsFloat32(PlanStep):
    """An fp16 case needs a float32 input to carry as float16."""

    def choices(self, scope: Scope) -> Iterator[Choice]:
        if scope["case.precision"] == Precision.FP32 or any(
            DType.FLOAT32 in scope[key] for key in self.reads[1:]
        ):
            yield Choice(NOT_APPLICABLE, None)


class Requirement(PlanStep):
    """This step offers nothing unless its expression holds."""

    def __init__(self, key: str, reads: Iterable[str], place: Place, text: str) -> None:
        super().__init__(key, reads, place)
        self.text = text

    def choices(self, scope: Scope) -> Iterator[Choice]:
        if evaluate(self.text, scope):
            yield Choice(NOT_APPLICABLE, None)


class Match(PlanStep):
    """This step says whether a rule matches. The planner pins it to find or avoid the rule."""

    def __init__(self, key: str, reads: Iterable[str], place: Place, rules: Sequence[Rule]) -> None:
        """The rules have one target and one condition."""
        super().__init__(key, reads, place)
        self.rule = rules[0]
        self._releases = {rule.release for rule in rules}

    def holds_on(self, target: str | None, release: str | None) -> bool:
        """With no release, say whether the rule holds on any release."""
        return self.rule.target in (None, target) and (not release or bool(self._releases & {None, release}))

    def choices(self, scope: Scope) -> Iterator[Choice]:
        matches = self.rule.matches(scope)
        yield Choice(matches, matches)
