"""What the rows of a plan must cover, in order. See docs/planner.md."""

from collections.abc import Sequence

from opspec.core import limits
from opspec.core.errors import SpecError
from opspec.core.registry.bundled import DEFAULT_TARGET
from opspec.core.registry.discovery import bundled
from opspec.core.terms import Mode, Precision
from opspec.spec.plan.checks import Match
from opspec.spec.plan.covering import Covering
from opspec.spec.plan.search import Row, Space

# If its two largest domains alone need more rows than this, a spec does not get them again for each mode.
_MOST_ROWS_A_MODE = 100


class Goals:
    """A pin is one label of one step, which a row must hold. Each goal is a list of pins."""

    def __init__(self, space: Space, strength: int, kept: Sequence[Row]) -> None:
        """The rows start with those that are `kept` from the last plan."""
        self._covering = Covering(space, strength, kept)
        self._releases = space.spec.operator.releases
        self._matches = {index: step for index, step in enumerate(space.steps) if isinstance(step, Match)}
        self._fp32 = self._covering.pin(space.index["case.precision"], Precision.FP32)
        with_rules = {step.rule.target for step in self._matches.values()}
        self._targets = [target for target in space.spec.targets if target in with_rules]

    def rows(self) -> list[Row]:
        self._cover_the_op()
        for target in self._targets:
            self._covering.cover(self._precision(target) + self._avoiding(target))
        for index in self._matches:
            self._show_rule(index)
        for target, releases in self._releases.items():
            for release in releases:
                self._cover_release(target, release)
        self._cover_each_mode()
        return self._covering.rows

    def _cover_each_mode(self) -> None:
        """Most converters have one branch for static shapes, and another for dynamic ones."""
        space, before = self._covering.space, len(self._covering.rows)
        if self._covering.fewest_rows > _MOST_ROWS_A_MODE:
            return
        space.budget.renew(limits.MODE_STEPS)
        try:
            for mode in Mode:
                pins = [self._fp32, self._covering.pin(space.index["case.mode"], mode)]
                self._covering.cover(pins + self._avoiding(DEFAULT_TARGET))
        except SpecError:
            del self._covering.rows[before:]
        space.budget.renew(limits.PLAN_STEPS)

    def _cover_the_op(self) -> None:
        # Most targets have only fp32, and none is given a case that a `reference` rule matches.
        for pins in ([self._fp32, *self._avoiding(None)], self._avoiding(None), []):
            self._covering.cover(pins)
        self._covering.forget_invalid()

    def _show_rule(self, index: int) -> None:
        """Find a case that the rule matches, with as few other rules as possible."""
        target = self._matches[index].rule.target
        targets: Sequence[str | None] = [target] if target else self._targets or [None]
        others = [pin for name in targets for pin in self._avoiding(name, but=index)]
        for pins in (list(dict.fromkeys(others)), self._avoiding(None, but=index), []):
            if self._covering.seek([self._covering.pin(index, True), *self._precision(target), *pins]):
                break

    def _cover_release(self, target: str, release: str) -> None:
        """So far a case had to suit every release. But one release may convert what another declines."""
        if self._avoiding(target, release) == self._avoiding(target):
            return
        self._covering.cover(self._precision(target) + self._avoiding(target, release))
        for index, step in self._matches.items():
            if step.rule.target and step.holds_on(target, release):
                alone = self._avoiding(target, release, but=index)
                self._covering.seek([self._covering.pin(index, True), *self._precision(target), *alone])

    def _avoiding(self, target: str | None, release: str | None = None, but: int | None = None) -> list[int]:
        """Return the pins that keep a row away from the rules that hold on a target."""
        rules = [k for k, step in self._matches.items() if step.holds_on(target, release) and k != but]
        return [self._covering.pin(index, False) for index in rules]

    def _precision(self, target: str | None) -> list[int]:
        """A target from another package counts as fp32 only, so no plan depends on what is installed."""
        has_fp16 = target is None or (target in bundled() and Precision.FP16 in bundled()[target].precisions)
        return [] if has_fp16 else [self._fp32]
