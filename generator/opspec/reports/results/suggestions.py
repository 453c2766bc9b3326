"""After failures: group them by op and cause, and find the simplest `when` that sets each group apart."""

import collections
from collections.abc import Iterator, Sequence

from opspec.core.notation import CaseJson
from opspec.core.outcome import Difference, Stage
from opspec.core.rule import RuleKind
from opspec.core.terms import Status
from opspec.judge.messages import cause, gist
from opspec.reports.results.infer_condition import infer_condition
from opspec.reports.results.record import Record

_KINDS = {
    Stage.DECLINED: RuleKind.NOT_IMPLEMENTED,
    Stage.BUILD_ERROR: RuleKind.NOT_IMPLEMENTED,
    Stage.CONVERT_ERROR: RuleKind.CRASH,
    Stage.CRASH: RuleKind.CRASH,
    Stage.TIMEOUT: RuleKind.CRASH,
    Stage.MISMATCH: RuleKind.WRONG_RESULT,
    Stage.SPEC_FAULT: RuleKind.REFERENCE,
}


def suggestions(records: Sequence[Record]) -> Iterator[str]:
    failures: dict[str, list[Record]] = collections.defaultdict(list)
    for record in records:
        if record.verdict == Status.FAILED and record.stage:
            failures[record.op].append(record)
    for op, failed in sorted(failures.items()):
        agreed = [result.case for result in records if result.op == op and result.stage == Stage.AGREED]
        groups: dict[tuple[Stage | None, str], list[Record]] = collections.defaultdict(list)
        for record in failed:
            groups[record.stage, cause(record.message)].append(record)
        for (stage, _), group in sorted(groups.items()):
            yield f"{op}: {len(group)} with {stage}, such as {group[0].id}: {gist(group[0].message)}"
            if stage == Stage.SPEC_FAULT and not agreed:
                yield "    Paddle runs none of its cases: check the spec's call, pir and argument names"
            elif all(record.group for record in group):
                yield "    they fail only with other cases: look for what the converter shares or keeps"
            elif all(any(rule.fault for rule in record.rules) for record in group):
                yield "    a known fault matches them, but it fails in another way"
            elif stage in _KINDS:
                yield f"    {_advice(group, agreed)} (kind: {_KINDS[stage]}){_narrower_kind(group)}"
        # One fault can show in many ways, as a write out of bounds does.
        if len(groups) > 1 and all(result.stage in _KINDS and not result.group for result in failed):
            yield f"{op}: all {len(failed)} together\n    {_advice(failed, agreed)}"


def _advice(failed: Sequence[Record], agreed: Sequence[CaseJson]) -> str:
    when = infer_condition([record.case for record in failed], agreed)
    if when is None:
        return "no simple `when` separates them from the passes: the data may decide"
    return f"for review, when: {when}" if when else "for review: nothing passed, so a rule needs no `when`"


def _narrower_kind(failed: Sequence[Record]) -> str:
    differs = {difference for record in failed for difference in record.differs}
    if differs in ({Difference.DTYPE}, {Difference.SHAPE}):
        return f"; the kind wrong_{differs.pop()} would go on comparing the values"
    return ""
