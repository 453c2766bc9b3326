"""What a plan must hold: combinations, rules and pinned cases."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from opspec import limits
from opspec.batch import each_spec
from opspec.case import Case
from opspec.errors import Problem, SpecError
from opspec.plan import pinned
from opspec.plan.cases import Cases
from opspec.plan.checks import Match
from opspec.plan.covering import Covering, too_many
from opspec.plan.fields import Field
from opspec.plan.search import Row, Space
from opspec.roster import TARGETS
from opspec.spec.files import refuse_twins
from opspec.spec.load import load
from opspec.spec.model import Spec


def plan(spec: Spec) -> list[Case]:
    """The same on every machine. Raises SpecError for what only planning shows."""
    space = Space(spec)
    with space.budget.for_expressions():
        return _cases(space)


def _cases(space: Space) -> list[Case]:
    spec = space.spec
    rows = _every_row(space) if isinstance(spec.cover, str) else _covering_rows(space, spec.cover)
    if not rows:
        place = spec.require[0].place if spec.require else spec.places["op"]
        raise SpecError(
            [Problem(place, "no case is valid: `require` never holds, or a domain is always empty")]
        )
    cases = list(map(Cases(space).case, rows))
    problems: list[Problem] = []
    found = [(space, row) for row in rows]
    for entry in spec.pinned:
        try:
            found.append(pinned.complete(space, entry))
            cases.append(Cases(found[-1][0]).case(found[-1][1]))
        except SpecError as error:
            problems += error.problems
    problems += [problem for problem in _unreached(space, found) if not spec.inherits(problem.place)]
    if problems:
        raise SpecError(problems)
    distinct: dict[str, Case] = {}
    for case in cases:
        distinct.setdefault(case.id, case)
    return list(distinct.values())


def plan_all(paths: Sequence[Path]) -> list[tuple[Spec, list[Case]]]:
    """Raises one SpecError with the problems of every spec."""
    planned = each_spec(_planned, paths, "planning")
    refuse_twins([(spec.places["op"], spec.op) for spec, _ in planned])
    return planned


def _planned(path: Path) -> tuple[Spec, list[Case]]:
    spec = load(path)
    return spec, plan(spec)


def _every_row(space: Space) -> list[Row]:
    rows = list(itertools.islice(space.rows(), limits.CASES + 1))
    if len(rows) > limits.CASES:
        raise too_many(space, f"{limits.CASES:,} cases")
    return rows


def _covering_rows(space: Space, strength: int) -> list[Row]:
    """The targets come last, so that a new rule adds cases and leaves the others as they were."""
    covering = Covering(space, strength)
    matches = {index: step for index, step in enumerate(space.steps) if isinstance(step, Match)}
    fp32 = covering.pin(space.index["case.precision"], "fp32")

    def avoiding(target: str | None, release: str | None = None, but: int | None = None) -> list[int]:
        held = [k for k, step in matches.items() if step.holds_on(target, release) and k != but]
        return [covering.pin(k, False) for k in held]

    def settings(target: str | None) -> list[int]:
        return [] if target is None or "fp16" in TARGETS[target].precisions else [fp32]

    # Most targets have only fp32, and none is given a case that a `reference` rule matches.
    for given in ([fp32, *avoiding(None)], avoiding(None), []):
        covering.cover(given)
    covering.forget_invalid()
    for target in TARGETS:
        if any(step.rule.target == target for step in matches.values()):
            covering.cover(settings(target) + avoiding(target))
    for index, step in matches.items():
        own = step.rule.target
        others = [bit for target in ([own] if own else TARGETS) for bit in avoiding(target, but=index)]
        for given in (list(dict.fromkeys(others)), avoiding(None, but=index), []):
            if covering.seek([covering.pin(index, True), *settings(own), *given]):
                break
    # So far a case had to suit every release. But one may convert what another declines as a whole.
    for target, releases in space.spec.operator.releases.items():
        for release in releases:
            if avoiding(target, release) != avoiding(target):
                covering.cover(settings(target) + avoiding(target, release))
                for index, step in matches.items():
                    if step.rule.target and step.holds_on(target, release):
                        alone = avoiding(target, release, but=index)
                        covering.seek([covering.pin(index, True), *settings(target), *alone])
    return covering.rows


def _unreached(space: Space, found: Iterable[tuple[Space, Row]]) -> Iterator[Problem]:
    labels = {
        (step.key, choice.label) for own, row in found for step, choice in zip(own.steps, row, strict=True)
    }
    options = {(key, label[0]) for key, label in labels if isinstance(label, tuple)}
    for step in space.steps:
        if isinstance(step, Match) and (step.key, True) not in labels:
            yield Problem(step.place, "no valid case matches this rule; mend its `when`, or delete it")
        for index, option in enumerate(step.options if isinstance(step, Field) else ()):
            if (step.key, index) not in options and option.place != step.place:
                given = option.value if option.kind in ("literal", "sizes") else {option.kind: option.value}
                what = f"{step.key.replace(':', '.')} = {given!r:.60}"
                yield Problem(
                    option.place,
                    f"no valid case has {what}; mend `require` or the other domains, or delete it",
                )
