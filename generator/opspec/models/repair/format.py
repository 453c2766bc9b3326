"""What `repair` prints."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from opspec.core.outcome import Failure
from opspec.core.rewrite import Change
from opspec.core.wording import counted, one_line
from opspec.models.repair.search import Search
from opspec.models.verify import format
from opspec.models.verify.verification import Cure, Verification


def after_round(state: Search) -> Iterator[str]:
    steps = [f"{counted(len(state.cures), 'op')} rewritten"] if state.cures else []
    steps += state.option.names if state.option else ()
    first, *rest = format.summary(state.last)
    yield f"{'With ' + ' and '.join(steps) if steps else 'As it is'}: {first}"
    yield from rest


def changes(state: Search, made: Sequence[Change]) -> Iterator[str]:
    """The first change to an op is its own rewrite. Any others are to the ops that took its place."""
    steps: dict[int, dict[str, None]] = defaultdict(dict)
    for change in made:
        if not change.error:
            steps[change.position][change.rewrite] = None
    alike: dict[tuple[tuple[str, ...], str], list[int]] = defaultdict(list)
    for op, names in sorted(steps.items()):
        alike[tuple(names), _reason(state.cures[op])].append(op)
    yield "Changes:" if alike or state.option else "No change was needed."
    for ((name, *later), reason), ops in alike.items():
        offered = state.checker.settings.rewriting.at[ops[0]]
        rewrite = next(rewrite for rewrite in offered if rewrite.id == name)
        yield f"  {format.op_names(state.last, ops)} ({format.places_of(ops)}): {name} ({rewrite.source})"
        yield f"      {one_line(rewrite.does)}"
        yield f"      Reason: {reason}"
        yield from [f"      Its new ops then went through {', '.join(later)}."] if later else ()
    if state.option:
        yield f"  No rewrite helps with the rest, but a setting does: {format.advice(state.option)}."


def success(final: Verification, files: Sequence[Path], times: Sequence[float | None]) -> Iterator[str]:
    """`times` has the seconds that the original and the file take."""
    yield f"Wrote {', '.join(map(str, files))}."
    error = "" if final.error is None else f" The largest relative error in its outputs is {final.error:.2g}."
    yield f"Loaded afresh and run on new data, it agrees with the original.{error}"
    if final.ties:
        yield f"Near ties, which rounding decides: {format.op_names(final, list(final.ties))}."
    before, after = (None if time is None else f"{time * 1e3:.3g} ms" for time in times)
    if after:
        yield f"Run time at opt, on one thread: {f'{before} before, and {after} after' if before else after}."


def failure(state: Search, final: Verification | None) -> Iterator[str]:
    if final:
        yield "The file was made, but it failed its last check, on new data."
        yield from format.summary(final)
    else:
        yield from format.details(state.last)
        yield ""
    if state.first.remedy and not final:
        yield f"Only a setting helps: {format.advice(state.first.remedy)}. With it, the original agrees."
    elif state.last.remedy and not final:
        yield f"The rewrites need a setting too: {format.advice(state.last.remedy)}. Give it, and run again."
    yield "Nothing was written."


def _reason(cure: Cure) -> str:
    blame = cure.blame
    if blame.known_fault:
        return f"the known fault {format.fault_of(blame.known_fault)}"
    if blame.passes:
        return f"it is wrong under {', '.join(blame.passes)}."
    if isinstance(blame.problem, Failure):
        return one_line(f"{blame.problem.stage}: {blame.problem.message.partition(chr(10))[0]}")
    return "its result differs from Paddle's."
