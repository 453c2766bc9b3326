"""From the result of a case to its line in a results file."""

import importlib.metadata
from collections.abc import Sequence
from dataclasses import replace

from opspec.core.case import Case
from opspec.core.notation import as_json, finite
from opspec.core.operator import Operator
from opspec.core.outcome import Difference
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.judge.spec_run import Result
from opspec.reports.results.record import NOT_RUN, VERSION, Checked, Limits, Record

_OPSPEC = {"opspec": importlib.metadata.version("opspec")}
_MESSAGE_LENGTH = 2_000


def record_of(result: Result) -> Record:
    outcome, verdict, about = result.outcome, result.verdict, result.expectations.about
    operator, target = result.subject.operator, result.subject.target
    parts = [outcome.message[:_MESSAGE_LENGTH] if outcome else "", result.problem]
    record = replace(
        not_run(operator, result.case, target, "\n".join(filter(None, parts))),
        verdict=verdict.status,
        values=_checked(result),
        rules=tuple(result.rules),
        rule=_index(verdict.rule, result.rules),
        fixed=verdict.fixed,
        known_faults=result.expectations.file,
        group=tuple(tuple(case.id for case in pack.cases) for pack in result.group),
        evidence=dict(result.evidence),
        ordinary=result.is_ordinary,
        rewrites=tuple(result.rewrites) or None,
        cured=tuple(dict.fromkeys(rule.fault or rule.source for rule in result.cured)) or None,
        device=about.device,
        versions={**about.versions, **_OPSPEC},
    )
    if outcome is None:
        return record
    return replace(
        record,
        stage=outcome.stage,
        error=finite(outcome.error),
        tolerance=Limits(
            *operator.tolerance_for(target.name, outcome.precision or result.case.precision)[:2]
        ),
        widened=outcome.widened,
        differs=tuple(sorted(outcome.differences)),
    )


def not_run(operator: Operator, case: Case, target: Variant, message: str) -> Record:
    """Return the line of a case that was not run, because its suite is stale or its target cannot run."""
    return Record(
        version=VERSION,
        id=case.id,
        op=operator.op,
        pir=str(operator.pir_op(operator.scope(case))),
        target=target.label,
        options=dict(target.options),
        verdict=Status.FAILED,
        stage=None,
        message=message,
        error=None,
        tolerance=Limits(*operator.tolerance_for(target.name, case.precision)[:2]),
        rules=(),
        rule=None,
        case=as_json(operator, case),
        device=NOT_RUN,
        versions=_OPSPEC,
    )


def _index(wanted: Rule | None, rules: Sequence[Rule]) -> int | None:
    """The judge may have taken the rule as `partial`."""
    return next((k for k, rule in enumerate(rules) if wanted in (rule, replace(rule, partial=True))), None)


def _checked(result: Result) -> Checked | None:
    outcome = result.outcome
    if outcome and result.verdict.status is Status.XFAILED and Difference.VALUES in outcome.differences:
        return Checked.RECORDED if result.recorded else Checked.EXCUSED
    if outcome is None or (outcome.error is None and Difference.VALUES not in outcome.differences):
        return None
    return Checked.TOO_WIDE if outcome.too_wide else Checked.COMPARED
