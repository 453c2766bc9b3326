"""What a plan must hold: the cases of the last plan, combinations, rules and pinned cases."""

import hashlib
import itertools
import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from opspec.core import limits
from opspec.core.case import Case
from opspec.core.errors import Problem, SpecError
from opspec.core.formats import plan as plans
from opspec.core.formats.plan import NO_PLAN, ONLY_PINNED, StoredPlan
from opspec.core.progress import each_spec
from opspec.spec.files import refuse_duplicate_ops
from opspec.spec.load import load
from opspec.spec.model import Spec
from opspec.spec.plan import pinned, restore
from opspec.spec.plan.cases import Cases, Planned
from opspec.spec.plan.checks import Match
from opspec.spec.plan.covering import too_many
from opspec.spec.plan.fields import Field
from opspec.spec.plan.goals import Goals
from opspec.spec.plan.search import Row, Space
from opspec.spec.plan.step import Choice
from opspec.spec.plan.stress import stress_cases
from opspec.spec.plan.suitability import unsuited


class Plan(NamedTuple):
    cases: list[Case]
    stored: StoredPlan


def plan(spec: Spec) -> list[Case]:
    """Return the cases, which are the same on every machine. Raise SpecError for what only planning shows."""
    return plan_from(spec, last_plan(spec)).cases


def last_plan(spec: Spec, in_use: Collection[str] = ()) -> StoredPlan:
    """Return the plan to start from. `in_use` has the ids in the spec's suite, if it has one."""
    if own := plans.read(spec.path):
        return own
    # The records of known faults name the cases of the bundled plan.
    original = spec.origin.spec
    bundled = plans.read(original) if original and original.stem == spec.op else None
    if bundled and {case.id for case in bundled.cases}.issuperset(in_use):
        return bundled
    # Otherwise, being a copy only adds cases to those that the spec has by itself.
    return plan_from(replace(spec, unplanned=spec.unplanned | spec.copied)).stored if spec.copied else NO_PLAN


def plan_from(spec: Spec, last: StoredPlan = NO_PLAN) -> Plan:
    """Keep each case of the last plan that is still valid, and add those that coverage needs."""
    space = Space(spec)
    with space.budget.for_expressions():
        plain = _plain(space, last)
        by_entry = _pinned(space, last)
        old = [case for case in last.cases if case.stress and not case.pinned]
        harder = stress_cases(space, plain, old) if spec.stress else []
        everything = [*((one, "") for one in plain), *by_entry, *((one, "") for one in harder)]
        space.budget.renew(limits.PLAN_STEPS)
        stored = [restore.stored(*pair) for pair in everything]
    found = [one for one, _ in everything]
    if problems := [problem for problem in _unreached(space, found) if not spec.inherits(problem.place)]:
        raise SpecError(problems)
    distinct: dict[str, Case] = {}
    for one in found:
        distinct.setdefault(one.case.id, one.case)
    return Plan(list(distinct.values()), StoredPlan(spec.cover, stored))


def _plain(space: Space, last: StoredPlan) -> list[Planned]:
    """Return the cases that `cover` asks for, beside the pinned ones."""
    spec, cases = space.spec, Cases(space)
    if spec.cover == ONLY_PINNED:
        if not spec.pinned:
            raise SpecError([Problem(spec.places["cover"], "no case is pinned; add one under `cases`")])
        return []
    kept = _kept(cases, last) if _strength(last.cover) <= _strength(spec.cover) else {}
    rows = list(map(list, kept))
    rows = rows + _every_row(space) if isinstance(spec.cover, str) else Goals(space, spec.cover, rows).rows()
    if not rows:
        place = spec.require[0].place if spec.require else spec.places["op"]
        message = "no case is valid: `require` never holds, or a domain is always empty"
        raise SpecError([Problem(place, message)])
    return [kept.get(row) or cases.planned(list(row)) for row in dict.fromkeys(map(tuple, rows))]


def _kept(cases: Cases, last: StoredPlan) -> dict[tuple[Choice, ...], Planned]:
    kept: dict[tuple[Choice, ...], Planned] = {}
    by_id: dict[str, Case] = {}
    for old in last.cases:
        # Each has a budget of its own, so that a spec is accepted or refused alike with any last plan.
        cases.space.budget.renew(limits.PLAN_STEPS)
        if not (old.stress or old.pinned) and (found := restore.restored(cases, old)):
            # Two rows that were one case are two, if a new edge reads a name in which they differ.
            is_split = found.reads != cases.data_names and by_id.setdefault(old.id, found.case) != found.case
            kept[tuple(found.row)] = cases.planned(found.row) if is_split else found
    cases.space.budget.renew(limits.PLAN_STEPS)
    return kept


def _strength(cover: int | str) -> float:
    return cover if isinstance(cover, int) else 0 if cover == ONLY_PINNED else math.inf


def _pinned(space: Space, last: StoredPlan) -> list[tuple[Planned, str]]:
    """Return each pinned case, with the digest of its entry."""
    earlier, found, problems = {old.pinned: old for old in last.cases}, [], []
    for entry in space.spec.pinned:
        content = ascii([sorted(entry.values.items()), entry.stress.given])
        digest = hashlib.sha256(content.encode()).hexdigest()[:8]
        try:
            its_space, row = pinned.complete(space, entry)
            cases = Cases(its_space)
            one = cases.planned(row)
            if (old := earlier.get(digest)) and old.id != one.case.id:
                one = restore.restored(cases, old) or one
            if why := unsuited(space.spec.operator, one.case, entry.stress, one.case.precision):
                problems.append(Problem(entry.place, why))
            found.append((one, digest))
        except SpecError as error:
            problems += error.problems
    if problems:
        raise SpecError(problems)
    return found


def plan_all(paths: Sequence[Path]) -> list[tuple[Spec, list[Case]]]:
    """Raise one SpecError with the problems of every spec."""
    planned = each_spec(_planned, paths, "planning")
    refuse_duplicate_ops([(spec.places["op"], spec.op) for spec, _ in planned])
    return planned


def _planned(path: Path) -> tuple[Spec, list[Case]]:
    spec = load(path)
    return spec, plan(spec)


def _every_row(space: Space) -> list[Row]:
    rows = list(itertools.islice(space.rows({}), limits.CASES + 1))
    if len(rows) > limits.CASES:
        raise too_many(space, f"{limits.CASES:,} cases")
    return rows


def _unreached(space: Space, found: Iterable[Planned]) -> Iterator[Problem]:
    labels = {
        (step.key, choice.label)
        for one in found
        for step, choice in zip(one.space.steps, one.row, strict=True)
    }
    options = {(key, label[0]) for key, label in labels if isinstance(label, tuple)}
    for step in space.steps:
        if isinstance(step, Match) and (step.key, True) not in labels:
            yield Problem(step.place, "no valid case matches this rule; fix its `when`, or delete it")
        # With only pinned cases, the other values are there for the shrinker.
        is_covered = space.spec.cover != ONLY_PINNED
        for index, option in enumerate(step.options if isinstance(step, Field) and is_covered else ()):
            if (step.key, index) not in options and option.place != step.place:
                given = option.value if option.kind in ("literal", "sizes") else {option.kind: option.value}
                what = f"{step.key.replace(':', '.')} = {given!r:.60}"
                advice = "fix `require` or the other domains, or delete it"
                yield Problem(option.place, f"no valid case has {what}; {advice}")
