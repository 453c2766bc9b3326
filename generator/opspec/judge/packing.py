"""Running many cases in one pack, and finding out whether a failure belongs to one case or to a group.

A real model holds many ops, and a process converts many networks. So a case that passes alone, and fails
beside others or after them, has shown a fault too.
"""

import contextlib
import time
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace

from opspec.core.case import Case
from opspec.core.outcome import Failure, Outcome, Stage
from opspec.graph.cases import data
from opspec.graph.cases.program import CaseProgram
from opspec.judge.attempt import Attempt, Prepared, SpecOnTarget, program_of, with_references
from opspec.judge.smallest import smallest_group
from opspec.workers.runner import Pack, parts

# A pack may take this many times as long as its cases did apart, before it counts as hanging.
_SLOWER = 4


def agrees(attempt: Attempt) -> bool:
    return attempt.outcome.stage is Stage.AGREED


@dataclass
class Packing:
    subject: SpecOnTarget
    # Whether an attempt is as it should be. If it is not, the case is run again to see why.
    expected: Callable[[Attempt], bool] = agrees
    _programs: dict[str, CaseProgram | Outcome] = field(default_factory=dict)
    _prepared: dict[str, Prepared] = field(default_factory=dict)
    # The group that showed a fault last. One fault mostly hits many cases, with the same neighbour.
    _last_group: Sequence[Pack] = ()

    def start(self, cases: Sequence[Case], alone: Container[str] = ()) -> None:
        """Let Paddle and the target both begin what `attempts` will ask of them."""
        programs = [made for made in map(self._program, cases) if isinstance(made, CaseProgram)]
        self.subject.runner.run_ahead(None, programs)
        self.subject.runner.run_ahead(self.subject.target, [p for p in programs if p.case.id not in alone])

    def attempts(self, cases: Sequence[Case], alone: Container[str] = ()) -> list[Attempt]:
        """Run the cases as one pack, except for the ids in `alone`."""
        found = self._prepare(cases)
        runnable = [case for case in cases if case.id not in found]
        packs = [
            [case for case in runnable if case.id not in alone],
            *([c] for c in runnable if c.id in alone),
        ]
        for pack in filter(None, packs):
            found |= {attempt.case.id: attempt for attempt in self._run_and_split(pack)}
        return [found[case.id] for case in cases]

    def as_given(self, case: Case, group: Sequence[Pack]) -> Attempt:
        """Run the case in a group that an earlier run has printed."""
        if unrunnable := self._prepare(group[-1].cases):
            return replace(next(iter(unrunnable.values())), case=case)
        attempt = self._replayed(group)[case.id]
        return attempt if agrees(attempt) else replace(attempt, group=group)

    @property
    def _is_judged_alone(self) -> bool:
        return self.subject.target.info.packs_only_save_time

    def _program(self, case: Case) -> CaseProgram | Outcome:
        if case.id not in self._programs:
            self._programs[case.id] = program_of(self.subject.operator, case)
        return self._programs[case.id]

    def _prepare(self, cases: Sequence[Case]) -> dict[str, Attempt]:
        """Get Paddle's results, and return the cases for which it gives none."""
        results = with_references(self.subject.runner, list(map(self._program, cases)))
        found = list(zip(cases, results, strict=True))
        self._prepared |= {case.id: result for case, result in found if not isinstance(result, Outcome)}
        return {case.id: Attempt(case, result) for case, result in found if isinstance(result, Outcome)}

    def _run(self, cases: Sequence[Case], extra_seconds: float = 0) -> list[Attempt]:
        return self.subject.together([self._prepared[case.id] for case in cases], extra_seconds)

    def _history(self, cases: Sequence[Case]) -> list[Pack]:
        """Return the packs that ran up to this one. If their process is gone, only this pack is known."""
        history = self.subject.runner.history(self.subject.target)
        return (
            history if history and history[-1].cases == list(cases) else [Pack(self.subject.operator, cases)]
        )

    def _replayed(self, group: Sequence[Pack], extra_seconds: float = 0) -> dict[str, Attempt]:
        """Return the attempts of a group's last pack, in a process that has run nothing but the group."""
        runner, target = self.subject.runner, self.subject.target
        runner.restart(target)
        for pack in group[:-1]:
            with contextlib.suppress(Failure):
                runner.service(target, pack).run([data.program(pack.operator, c) for c in pack.cases])
        return {attempt.case.id: attempt for attempt in self._run(group[-1].cases, extra_seconds)}

    def _run_and_split(self, cases: Sequence[Case]) -> list[Attempt]:
        made = self._run(cases)
        history = self._history(cases)
        if len(cases) == 1 or made[0].outputs is not None:
            return [self._confirmed(attempt, history) for attempt in made]
        start = time.monotonic()
        apart = [
            result for part in parts(cases, made[0].outcome.stage) for result in self._run_and_split(part)
        ]
        found = {attempt.case.id: attempt for attempt in apart}
        sound = [attempt.case for attempt in apart if agrees(attempt)]
        if self._is_judged_alone:
            return apart
        if len(sound) == len(cases):
            found |= self._fail_smallest_group(made[0], history, round(_SLOWER * (time.monotonic() - start)))
        elif len(sound) > 1:
            # A case that fails by itself may have hidden a fault between the others.
            found |= {attempt.case.id: attempt for attempt in self._run_and_split(sound)}
        return list(found.values())

    def _fail_smallest_group(
        self, whole: Attempt, history: Sequence[Pack], extra_seconds: float
    ) -> dict[str, Attempt]:
        """A pack has failed, but its parts all pass. Fail the smallest group that shows the fault."""
        shown: dict[str, Attempt] = {}

        def shows(group: Sequence[Pack]) -> bool:
            found = self._replayed(group, extra_seconds)
            if failed := any(attempt.outputs is None for attempt in found.values()):
                shown.clear()
                shown.update({key: _in_group(attempt, group) for key, attempt in found.items()})
            return failed

        if smallest_group(history, shows) or _is_from_outside(whole.outcome):
            return shown
        return {whole.case.id: _not_repeatable(whole)}

    def _confirmed(self, attempt: Attempt, history: Sequence[Pack]) -> Attempt:
        case, was_alone = attempt.case, len(history[-1].cases) == 1
        if agrees(attempt) or _is_only(case, history) or self.expected(attempt):
            return attempt
        # Paddle's result came from a pack too.
        if unrunnable := self._prepare([case]):
            return unrunnable[case.id]
        if attempt.outputs is not None and not was_alone:
            attempt = self.subject.compared(*self._prepared[case.id], attempt.outputs)
            if agrees(attempt):
                return attempt
        alone = self._replayed([Pack(self.subject.operator, [case])])[case.id]
        if self._is_judged_alone or not (agrees(alone) or self.expected(alone)):
            return alone
        shown = [alone if _is_from_outside(attempt.outcome) else _not_repeatable(attempt)]

        def shows(group: Sequence[Pack]) -> bool:
            again = self._replayed(group)[case.id]
            if failed := not (agrees(again) or self.expected(again)):
                shown.append(_in_group(again, group))
            return failed

        if not any(map(shows, self._guesses(case))):
            smallest_group(history, shows, keep=case)
        self._last_group = shown[-1].group or self._last_group
        return shown[-1]

    def _guesses(self, case: Case) -> list[list[Pack]]:
        """If the last group was a pair, return it with this case in the place of each of the two."""
        if sum(len(pack.cases) for pack in self._last_group) != 2:
            return []
        *before, last = self._last_group
        packs = [[*last.cases[:k], case, *last.cases[k + 1 :]] for k in range(len(last.cases))][::-1]
        return [[*before, last._replace(cases=cases)] for cases in packs if cases.count(case) == 1]


def _is_only(case: Case, group: Sequence[Pack]) -> bool:
    return [member for pack in group for member in pack.cases] == [case]


def _in_group(attempt: Attempt, group: Sequence[Pack]) -> Attempt:
    return attempt if _is_only(attempt.case, group) else replace(attempt, group=group)


def _is_from_outside(outcome: Outcome) -> bool:
    """If a timeout does not come again, its cause was a busy machine."""
    return outcome.stage is Stage.TIMEOUT


def _not_repeatable(attempt: Attempt) -> Attempt:
    note = "It did not fail again, alone or with the same cases: the converter varies from run to run."
    return replace(attempt, outcome=replace(attempt.outcome, message=f"{attempt.outcome.message}\n{note}"))
