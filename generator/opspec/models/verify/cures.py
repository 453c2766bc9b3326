"""Finding a rewrite for each guilty op. One counts only after the op has been run with it, and is right."""

import contextlib
from collections.abc import Collection, Sequence
from dataclasses import replace

from opspec.core.outcome import Failure, Stage
from opspec.core.progress import status
from opspec.core.registry.variant import Variant
from opspec.core.rewrite import Change, Rewrite, Rewriting
from opspec.graph.graph import ModelSettings
from opspec.graph.saved import parts
from opspec.models.survey.teller import PROJECT_SPECS, release_of
from opspec.models.verify import rounding
from opspec.models.verify.checker import Checker
from opspec.models.verify.mismatch import Kind, Mismatch
from opspec.models.verify.verification import Blame, Cure
from opspec.models.verify.workers import OutOfTime
from opspec.spec import rewrites
from opspec.targets import About


def with_cures(
    settings: ModelSettings, cures: Sequence[Cure], target: Variant, about: About
) -> ModelSettings:
    """An op keeps the rewrites that it had before, behind its new one. So none is tried for it twice."""
    at = dict(settings.rewriting.at)
    for cure in cures:
        at[cure.op] = [cure.rewrite, *at.get(cure.op, ())]
    return replace(settings, rewriting=Rewriting(at=at, then=_of_target(target, about)))


def cures_for(checker: Checker, asked: Variant, blamed: Sequence[Blame]) -> tuple[list[Cure], list[str]]:
    """Also return the errors of faulty rewrites. `asked` is the target before it picked any options."""
    if not blamed:
        return [], []
    found, guilty = list[Cure](), {op for blame in blamed for op in blame.ops}
    every, usual = rewrites.for_folder(PROJECT_SPECS), _of_target(asked, checker.workers.about)
    suitable: list[Change] = []
    own = rewrites.own(PROJECT_SPECS)
    # One op stands for all that are wrong in the same way. The next run of `verify` judges each of them.
    chosen: dict[object, int | None] = {}
    with contextlib.suppress(OutOfTime):
        suitable = _suitable(checker, guilty, list(every.values()))
        for blame in sorted(blamed, key=lambda blame: blame.op):
            # The user's own rewrites come first, then those of the op's fault, the target's, and the rest.
            faults = filter(None, [blame.known_fault, *blame.possible_faults])
            named = [every[name] for rule in faults for name in rule.rewrites if name in every]
            options = _options(blame, suitable, [*own, *named, *usual, *every.values()])
            names = tuple((checker.model.nodes[one.op].name, one.rewrite.id) for one in options)
            if (kind := (names, blame.known_fault, len(blame.ops))) not in chosen:
                works = (
                    k for k, one in enumerate(options) if _is_right(checker, asked, [*found, one], guilty)
                )
                chosen[kind] = next(works, None)
            if (index := chosen[kind]) is not None:
                found.append(options[index])
    return found, list(dict.fromkeys(change.error for change in suitable if change.error))


def _of_target(target: Variant, about: About) -> list[Rewrite]:
    return rewrites.for_target(PROJECT_SPECS, target, release_of(target, about))


def _suitable(checker: Checker, ops: Collection[int], every: Sequence[Rewrite]) -> list[Change]:
    workers, used = checker.workers, checker.settings.rewriting.at
    # An edit changes only the file, which some converters never see.
    offered = [rewrite for rewrite in every if checker.target.info.saves or not rewrite.edit]
    untried = Rewriting(at={op: [one for one in offered if one not in used.get(op, ())] for op in ops})
    with contextlib.suppress(Failure), workers.scratch() as unused:
        job = workers.job(parts.whole(checker.model), (), unused)
        return workers.paddle.suitable_rewrites(replace(job, settings=ModelSettings(rewriting=untried)))
    return []


def _options(blame: Blame, suitable: Sequence[Change], in_order: Sequence[Rewrite]) -> list[Cure]:
    changes = [change for change in suitable if change.position in blame.ops and not change.error]
    distinct = {rewrite.id: rewrite for rewrite in in_order}.values()
    return [
        Cure(blame, c.position, rewrite) for rewrite in distinct for c in changes if c.rewrite == rewrite.id
    ]


def _is_right(checker: Checker, asked: Variant, cures: Sequence[Cure], guilty: Collection[int]) -> bool:
    """Say whether the last of these cures works. The others may be for ops that compute a shape for it."""
    blame, members = cures[-1].blame, set(cures[-1].blame.ops)
    changed = replace(checker, settings=with_cures(checker.settings, cures, asked, checker.workers.about))
    faulty = set(guilty).difference(*(cure.blame.ops for cure in cures))
    part = checker.part(parts.leaving(checker.model, members), members, faulty)
    with status(f"trying {cures[-1].rewrite.id}"):
        check = rounding.judge(changed, part, checker.op_limit)
        if check.failure and check.failure.stage is Stage.DECLINED and asked != checker.target:
            # For the new ops, the converter may pick other options.
            check = rounding.judge(replace(changed, target=asked), part, checker.op_limit)
    is_of_layout = isinstance(blame.problem, Mismatch) and blame.problem.kind is Kind.LAYOUT
    differences = check.differences.values()
    return not (check.failure or (differences if is_of_layout else checker.harmful(differences)))
