"""What a plan must hold: combinations, rules and pinned cases."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from opspec.core import limits
from opspec.core.case import Case
from opspec.core.errors import Problem, SpecError
from opspec.core.progress import each_spec
from opspec.spec.files import refuse_duplicate_ops
from opspec.spec.load import load
from opspec.spec.model import Spec
from opspec.spec.plan import pinned
from opspec.spec.plan.cases import Cases
from opspec.spec.plan.checks import Match
from opspec.spec.plan.covering import too_many
from opspec.spec.plan.fields import Field
from opspec.spec.plan.goals import Goals
from opspec.spec.plan.search import Row, Space
from opspec.spec.plan.stress import stress_cases, unsuited

_PINNED = "pinned"


def plan(spec: Spec) -> list[Case]:
    """Return the cases, which are the same on every machine. Raise SpecError for what only planning shows."""
    space = Space(spec)
    with space.budget.for_expressions():
        return _cases(space)


def _cases(space: Space) -> list[Case]:
    spec = space.spec
    rows = _rows(space)
    cases = list(map(Cases(space).case, rows))
    problems: list[Problem] = []
    found = [(space, row) for row in rows]
    for entry in spec.pinned:
        try:
            found.append(pinned.complete(space, entry))
            cases.append(Cases(found[-1][0]).case(found[-1][1]))
            if why := unsuited(spec.operator, cases[-1], entry.stress, cases[-1].precision):
                problems.append(Problem(entry.place, why))
        except SpecError as error:
            problems += error.problems
    for harder in stress_cases(space, rows, cases[: len(rows)]) if spec.stress and not problems else ():
        found.append((harder.space, harder.row))
        cases.append(harder.case)
    problems += [problem for problem in _unreached(space, found) if not spec.inherits(problem.place)]
    if problems:
        raise SpecError(problems)
    distinct: dict[str, Case] = {}
    for case in cases:
        distinct.setdefault(case.id, case)
    return list(distinct.values())


def _rows(space: Space) -> list[Row]:
    """Return the rows that `cover` asks for, beside the pinned cases."""
    spec = space.spec
    if spec.cover == _PINNED:
        if not spec.pinned:
            raise SpecError([Problem(spec.places["cover"], "no case is pinned; add one under `cases`")])
        return []
    rows = _every_row(space) if isinstance(spec.cover, str) else Goals(space, spec.cover).rows()
    if not rows:
        place = spec.require[0].place if spec.require else spec.places["op"]
        raise SpecError(
            [Problem(place, "no case is valid: `require` never holds, or a domain is always empty")]
        )
    return rows


def plan_all(paths: Sequence[Path]) -> list[tuple[Spec, list[Case]]]:
    """Raise one SpecError with the problems of every spec."""
    planned = each_spec(_planned, paths, "planning")
    refuse_duplicate_ops([(spec.places["op"], spec.op) for spec, _ in planned])
    return planned


def _planned(path: Path) -> tuple[Spec, list[Case]]:
    spec = load(path)
    return spec, plan(spec)


def _every_row(space: Space) -> list[Row]:
    rows = list(itertools.islice(space.rows(), limits.CASES + 1))
    if len(rows) > limits.CASES:
        raise too_many(space, f"{limits.CASES:,} cases")
    return rows


def _unreached(space: Space, found: Iterable[tuple[Space, Row]]) -> Iterator[Problem]:
    labels = {
        (step.key, choice.label)
        for row_space, row in found
        for step, choice in zip(row_space.steps, row, strict=True)
    }
    options = {(key, label[0]) for key, label in labels if isinstance(label, tuple)}
    for step in space.steps:
        if isinstance(step, Match) and (step.key, True) not in labels:
            yield Problem(step.place, "no valid case matches this rule; fix its `when`, or delete it")
        # With only pinned cases, the other values are there for the shrinker.
        is_covered = space.spec.cover != _PINNED
        for index, option in enumerate(step.options if isinstance(step, Field) and is_covered else ()):
            if (step.key, index) not in options and option.place != step.place:
                given = option.value if option.kind in ("literal", "sizes") else {option.kind: option.value}
                what = f"{step.key.replace(':', '.')} = {given!r:.60}"
                yield Problem(
                    option.place,
                    f"no valid case has {what}; fix `require` or the other domains, or delete it",
                )
