"""One budget for planning a spec. It counts steps, so the limit is the same on every machine."""

from contextlib import AbstractContextManager

from opspec.core import expression, limits
from opspec.core.errors import Place, Problem, SpecError


class Budget:
    """A step is about a microsecond's work."""

    def __init__(self, place: Place) -> None:
        self._place = place
        self._spent = 0.0
        # This part was spent on trying choices. A search uses it to decide when to give up.
        self.searched = 0

    def search(self, steps: int) -> None:
        self.searched += steps
        self.spend(steps)

    def spend(self, steps: float) -> None:
        self._spent += steps
        if self._spent > limits.PLAN_STEPS:
            message = (
                f"planning is past the limit of {limits.PLAN_STEPS:,} steps; derive values with `is` or "
                "`expr` instead of filtering them with `require`, give fewer choices, or split the spec"
            )
            raise SpecError([Problem(self._place, message)])

    def renew(self, steps: int) -> None:
        """From now on, allow this many more steps."""
        self._spent = limits.PLAN_STEPS - steps

    def for_expressions(self) -> AbstractContextManager[None]:
        """Inside this block, each expression that is evaluated is paid for from this budget."""
        return expression.charged_to(self.spend)
