"""Verifying, rewriting the guilty ops, and verifying again.

Every round judges the original model. Its rewrites are applied on the way to the target, so Paddle's values
for the original are always the reference.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from opspec.core.registry.variant import Variant
from opspec.graph.graph import ModelSettings
from opspec.models.verify.checker import Checker
from opspec.models.verify.cures import with_cures
from opspec.models.verify.run_points import RunPoints
from opspec.models.verify.steps import verify, verify_again
from opspec.models.verify.verification import Cure, ModelVerdict, Remedy, Verification
from opspec.models.verify.workers import ModelWorkers


@dataclass(frozen=True)
class Search:
    first: Verification
    last: Verification
    # This has the rewrites that the last round ran with.
    checker: Checker
    target: Variant
    # By the position of each op that is rewritten.
    cures: dict[int, Cure]
    # An option of the converter that was needed too. It goes into the file.
    option: Remedy | None = None


def search(
    workers: ModelWorkers,
    target: Variant,
    settings: ModelSettings,
    points: RunPoints,
    announce: Callable[[Search], None],
) -> Search:
    """It ends, because no op is given a rewrite twice. `announce` is called after each round."""
    found, checker = verify(workers, target, settings, points, lambda _: None)
    state = Search(found, found, checker, target, {})
    while True:
        announce(state)
        if found.verdict is ModelVerdict.AGREES or found.reached_limit:
            return state
        if found.cures:
            settings = with_cures(settings, found.cures, state.target, workers.about)
            state = replace(state, cures=state.cures | {cure.op: cure for cure in found.cures})
        elif found.remedy and not state.option and _is_ours_to_set(found.remedy, target):
            state = replace(state, target=target.but(found.remedy.options), option=found.remedy)
        else:
            return state
        found, checker = verify_again(found, checker, state.target, settings.rewriting)
        state = replace(state, last=found, checker=checker)


def _is_ours_to_set(remedy: Remedy, target: Variant) -> bool:
    """That is an option of a converter that writes a file, and one that the user has left to it."""
    left = [target.options[key] == target.info.own_defaults.get(key) for key in remedy.options]
    return bool(target.info.converted_suffix and left and all(left))
