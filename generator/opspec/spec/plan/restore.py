"""Finding the cases of the last plan again, in a spec that may have been edited since."""

import contextlib
import functools
import itertools
from typing import Any

from opspec.core.formats.plan import StoredCase
from opspec.core.notation import finite
from opspec.spec.plan.cases import Cases, Planned
from opspec.spec.plan.fields import Field
from opspec.spec.plan.search import Row, SearchBudgetExceeded
from opspec.spec.plan.step import Choice, has_label

# An edit may give choices to steps that had none. This many of their mixtures are tried for each case.
_MOST_TRIES = 64
_SEARCH_STEPS = 20_000


def stored(planned: Planned, pinned: str = "") -> StoredCase:
    """Values are stored, and not their positions, so that a domain can be put in another order."""
    space, row, choices, skipped = planned.space, planned.row, dict[str, Any](), dict[str, int]()
    for index, (step, choice) in enumerate(zip(space.steps, row, strict=True)):
        if isinstance(step, Field) and len(offered := space.offer(index, row)[0]) > 1:
            choices[step.key] = finite(choice.value)
            if count := [other for other in offered if _has(choices[step.key], other)].index(choice):
                skipped[step.key] = count
    return StoredCase(planned.case.id, choices, skipped, planned.reads, planned.case.stress, pinned)


def restored(cases: Cases, old: StoredCase) -> Planned | None:
    """Return the case if the spec still has it. Its id is the proof, as that is made from its content."""
    space = cases.space
    *_, mode, precision, digest = ["", "", "", *old.id.split("-")]
    pins = {space.index["case.mode"]: has_label(mode), space.index["case.precision"]: has_label(precision)}
    for key, value in old.choices.items():
        if key in space.index:
            pins[space.index[key]] = functools.partial(_has, value)

    def likeliest_first(index: int, _: Row, choices: list[Choice]) -> list[Choice]:
        count = old.skipped.get(space.steps[index].key, 0)
        # An argument that is new was left out before.
        return sorted(choices[count:] + choices[:count], key=lambda choice: choice.value is not None)

    with contextlib.suppress(SearchBudgetExceeded):
        for row in itertools.islice(space.rows(pins, likeliest_first, _SEARCH_STEPS), _MOST_TRIES):
            # A new edge may read a name that the id does not hold. The case is still the same.
            found = cases.planned(row, old.reads)
            if found.case.id.endswith(f"-{digest}"):
                return found
    return None


def _has(value: Any, choice: Choice) -> bool:
    # The texts are compared, because True must not equal 1 here.
    return repr(finite(choice.value)) == repr(value)
