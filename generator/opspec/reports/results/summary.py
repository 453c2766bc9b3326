"""The summary of a run on one target, from the lines of its results."""

import collections
from collections.abc import Iterator, Sequence
from typing import Any

from opspec.core.terms import Status
from opspec.core.wording import counted
from opspec.judge.verdict import BASELINE
from opspec.reports.results.record import NOT_RUN, Checked, Harm, Record
from opspec.reports.results.suggestions import suggestions

_HARMS = (Harm.NONE, Harm.WRONG, Harm.CRASH, Harm.REFUSED, Harm.UNTESTED)


def summary(records: Sequence[Record], with_table: bool = False) -> list[str]:
    parts = (_totals, _new, _fixes, _rewritten, _widened, _untested, _own_converters, _devices)
    return [
        *([*_table(records), ""] if with_table else []),
        *(line for part in parts for line in part(records)),
    ]


def _table(records: Sequence[Record]) -> list[str]:
    counts = collections.Counter((record.op, record.harm) for record in records)
    new = collections.Counter(record.op for record in records if record.verdict == Status.FAILED)
    rows: list[list[Any]] = [
        ["op", *_HARMS, "new"],
        *([op, *(counts[op, harm] for harm in _HARMS), new[op]] for op in sorted({op for op, _ in counts})),
    ]
    width = max(len(row[0]) for row in rows)
    return [f"{name:<{width}}" + "".join(f"{cell:>13}" for cell in cells) for name, *cells in rows]


def _by_harm(records: Sequence[Record]) -> str:
    counts = collections.Counter(record.harm for record in records)
    return ", ".join(f"{harm}: {counts[harm]}" for harm in _HARMS if counts[harm])


def _totals(records: Sequence[Record]) -> Iterator[str]:
    specs = counted(len({record.op for record in records}), "spec")
    yield f"{counted(len(records), 'case')} of {specs} ({_by_harm(records)})"


def _new(records: Sequence[Record]) -> Iterator[str]:
    if failed := [record for record in records if record.verdict == Status.FAILED]:
        yield f"New: {counted(len(failed), 'failure')} ({_by_harm(failed)}), by cause:"
        yield from suggestions(records)
    else:
        yield "New: nothing."


def _devices(records: Sequence[Record]) -> Iterator[str]:
    for device, versions in {record.device: record.versions for record in records}.items():
        if device != NOT_RUN:
            yield f"Numbers from: {device}; {', '.join(map(' '.join, versions.items()))}"
        if device == "CPU evaluator":
            yield "TensorRT built each engine, and NumPy evaluated the same network."


def _own_converters(records: Sequence[Record]) -> Iterator[str]:
    """A pass on a bundled converter must not be taken for a pass on the user's."""
    if overridden := {op for record in records for op in record.own_converters or ()}:
        count = sum(record.pir in overridden for record in records)
        yield f"{count} cases are of your converters' ops, and {len(records) - count} of others."
    if untested := overridden - {record.pir for record in records}:
        yield f"These converters were not tested: {', '.join(sorted(untested))}"


def _fixes(records: Sequence[Record]) -> Iterator[str]:
    fixed: dict[str, list[Record]] = collections.defaultdict(list)
    for record in records:
        for fault in record.fixed:
            fixed[f"what the baseline records of {record.op}" if fault == BASELINE else fault].append(record)
    excusing = (record.deciding_rule for record in records if record.verdict is Status.XFAILED)
    shown = collections.Counter(rule.fault for rule in excusing if rule)
    for fault, fixed_cases in sorted(fixed.items()):
        ops = ", ".join(sorted({record.op for record in fixed_cases}))
        rest = f"; it may still show in {counted(shown[fault], 'other')}" if shown[fault] else ""
        yield f"Fixed: {fault} no longer shows in {counted(len(fixed_cases), 'case')} of {ops}{rest}"


def _rewritten(records: Sequence[Record]) -> Iterator[str]:
    if changed := [record for record in records if record.rewrites]:
        gone = [record.cured for record in changed if record.cured and record.agreed]
        faults = counted(len({fault for cured in gone for fault in cured}), "fault")
        yield f"Rewritten: {counted(len(changed), 'case')}. In {len(gone)} of them, that got round {faults}."


def _widened(records: Sequence[Record]) -> Iterator[str]:
    if widened := [record for record in records if record.widened]:
        most = max(widened, key=lambda record: record.widened or 0)
        yield (
            f"For rounding, the tolerance was widened in {counted(len(widened), 'case')}: "
            f"at most {most.widened:.3g} times, in {most.id}."
        )


def _untested(records: Sequence[Record]) -> Iterator[str]:
    by_op: dict[str, set[Checked | None]] = collections.defaultdict(set)
    for record in records:
        by_op[record.op].add(record.values)
    if wide := sorted(op for op, held in by_op.items() if Checked.TOO_WIDE in held):
        yield f"The tolerance is so wide that zeros or the input would pass, in cases of: {', '.join(wide)}"
    if untested := sorted(op for op, held in by_op.items() if Checked.COMPARED not in held):
        yield f"No value was compared with Paddle's, or each was excused, in: {', '.join(untested)}"
