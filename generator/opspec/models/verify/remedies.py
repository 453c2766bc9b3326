"""Ways round a fault. Each is suggested only after the whole model has been run with it, and has agreed."""

import contextlib
import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from opspec.core.progress import status
from opspec.core.registry.info import spelling
from opspec.models.verify import passes, rounding, whole
from opspec.models.verify.checker import Checker
from opspec.models.verify.verification import Blame, Remedy, Way
from opspec.models.verify.workers import OutOfTime


def remedy(checker: Checker, blamed: Sequence[Blame], overflowed: Collection[int]) -> Remedy | None:
    """`overflowed` has the ops whose inputs are past the range of float16."""
    guilty = {op for blame in blamed for op in blame.ops}
    for found, changed in itertools.chain(
        _without_passes(checker, blamed), _candidates(checker, guilty, overflowed)
    ):
        with status(f"trying a way round: {found.way}"), contextlib.suppress(OutOfTime):
            if found.way is Way.OPTIONS and not _are_right_alone(changed, guilty):
                continue
            run = whole.convert(changed)
            # Paddle's driver does not keep out an op that it has fused with another.
            if (
                found.way is Way.KEEP_OUT
                and run.left_in_paddle is not None
                and not set(guilty) <= set(run.left_in_paddle)
            ):
                continue
            if (entire := whole.judged(changed, run)).is_settled and entire.problem is None:
                return found
    return None


def _without_passes(checker: Checker, blamed: Sequence[Blame]) -> Iterator[tuple[Remedy, Checker]]:
    """Once a pass is gone, a later one may take the same ops and be wrong too. Then the whole is searched."""
    if not all(blame.passes for blame in blamed):
        return
    named = tuple(dict.fromkeys(name for blame in blamed for name in blame.passes))
    if named:
        yield Remedy(Way.DELETE_PASSES, named), passes.without(checker, named)
    if more := passes.of_whole(checker):
        named = tuple(dict.fromkeys([*named, *more]))
        yield Remedy(Way.DELETE_PASSES, named), passes.without(checker, named)


def _candidates(
    checker: Checker, guilty: Collection[int], overflowed: Collection[int]
) -> Iterator[tuple[Remedy, Checker]]:
    model, info = checker.model, checker.target.info
    has_driver = info.partitioned_by == "driver"

    def names(ops: Collection[int]) -> frozenset[str]:
        return frozenset(model.nodes[op].name for op in checker.on_target.intersection(ops))

    # An op in an inner block stays in Paddle already, so no setting of these changes anything for it.
    if guilty and info.partitioned_by and all(model.nodes[op].block == 0 for op in guilty):
        # If rounding an op's input loses its result, the op that makes the input must be kept too.
        makers = [maker for op in guilty for maker in model.makers(op)]
        wider = [names([*guilty, *overflowed]), names([*guilty, *overflowed, *makers])]
        for kept in dict.fromkeys(wider) if checker.settings.half else ():
            settings = replace(checker.settings, kept_in_float32=kept | checker.settings.kept_in_float32)
            yield (
                Remedy(Way.KEEP_IN_FLOAT32, tuple(sorted(settings.kept_in_float32)), has_driver),
                replace(checker, settings=settings),
            )
        kept = names([*guilty, *overflowed]) | checker.settings.kept_out
        settings = replace(checker.settings, kept_out=kept)
        yield Remedy(Way.KEEP_OUT, tuple(sorted(kept)), has_driver), replace(checker, settings=settings)
    for options in info.alternatives:
        if (target := checker.target.but(options)) != checker.target:
            written = tuple(f"{key}={spelling(value)}" for key, value in options.items())
            yield Remedy(Way.OPTIONS, written, options=options), replace(checker, target=target)


def _are_right_alone(checker: Checker, ops: Collection[int]) -> bool:
    """The outputs of the whole model could hide that the fault is still there."""
    blocks = {checker.model.nodes[op].block for op in ops}
    packs = [[op for op in sorted(ops) if checker.model.nodes[op].block == block] for block in blocks]
    return not any(
        rounding.judge(checker, checker.part(checker.model.results(pack)), checker.op_limit).problem
        for pack in packs
    )
