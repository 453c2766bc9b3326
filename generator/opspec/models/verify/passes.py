"""Finding the passes of a runtime that cause a fault: the fewest whose deletion makes it go."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from opspec.core.progress import status
from opspec.graph.saved import parts
from opspec.judge.smallest import smallest
from opspec.models.verify import rounding, whole
from opspec.models.verify.checker import Checker
from opspec.models.verify.verification import Blame
from opspec.models.verify.workers import OutOfTime


def with_passes(checker: Checker, blamed: Sequence[Blame]) -> list[Blame]:
    """One pass mostly breaks many ops, so the passes that were found already are tried first."""
    found: dict[int, tuple[str, ...]] = {}
    with contextlib.suppress(OutOfTime):
        names = _names(checker) if blamed else ()
        for blame in blamed if names else ():
            members = set(blame.ops)
            part = checker.part(parts.leaving(checker.model, members), members)

            def is_right(changed: Checker, part: parts.Part = part) -> bool:
                return not rounding.judge(changed, part, checker.model_limit).problem

            earlier = (some for some in set(found.values()) if some and is_right(without(checker, some)))
            found[blame.op] = next(earlier, ()) or _fewest(checker, names, is_right)
    return [replace(blame, passes=found.get(blame.op, ())) for blame in blamed]


def of_whole(checker: Checker) -> tuple[str, ...]:
    """Return the passes without which the whole model agrees, if there are any."""

    def is_right(changed: Checker) -> bool:
        entire = whole.judged(changed, whole.convert(changed))
        return entire.is_settled and not entire.problem

    with contextlib.suppress(OutOfTime):
        return _fewest(checker, _names(checker), is_right)
    return ()


def without(checker: Checker, passes: Sequence[str]) -> Checker:
    return replace(checker, settings=replace(checker.settings, deleted_passes=frozenset(passes)))


def _names(checker: Checker) -> Sequence[str]:
    workers = checker.workers
    with workers.scratch() as unused:
        job = workers.job(parts.whole(checker.model), checker.points[0], unused)
        job = replace(job, settings=replace(checker.settings, whole=True))
        return workers.service(checker.target, len(job.part.ops)).passes(job)


def _fewest(checker: Checker, names: Sequence[str], is_right: Callable[[Checker], bool]) -> tuple[str, ...]:
    def cures(some: Sequence[str]) -> bool:
        with status(f"trying without {len(some)} passes"):
            return is_right(without(checker, some))

    # An early pass often only prepares the ops for the one that is wrong, so the later ones are tried first.
    return smallest(names[::-1], cures)[::-1] if names and cures(names) else ()
