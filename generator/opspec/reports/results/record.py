"""A line of a results file."""

from __future__ import annotations

import importlib.metadata
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from opspec.core.case import Case
from opspec.core.notation import as_json, finite
from opspec.core.operator import Operator, Tolerance
from opspec.core.outcome import Difference, Stage
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.judge.spec_run import Result

VERSION = 1
# The device of a line whose case was not run at all.
NOT_RUN = "not run"
_OPSPEC = importlib.metadata.version("opspec")
_MESSAGE_LENGTH = 2_000
_RULE_FIELDS = ("kind", "reason", "when", "teller", "partial", "file", "line", "fault", "options")


def record(result: Result) -> dict[str, Any]:
    outcome, verdict, expectations = result.outcome, result.verdict, result.expectations
    parts = [outcome.message[:_MESSAGE_LENGTH] if outcome else "", result.problem]
    message = "\n".join(filter(None, parts))
    operator, target = result.subject.operator, result.subject.target
    precision = (outcome and outcome.precision) or result.case.precision
    return not_run_record(operator, result.case, target, message) | {
        "verdict": verdict.status,
        "stage": outcome and outcome.stage.value,
        "error": outcome and finite(outcome.error),
        "tolerance": _tolerance(operator.tolerance_for(target.name, precision)),
        "widened": outcome and outcome.widened,
        "differs": sorted(difference.value for difference in outcome.differences) if outcome else [],
        "values": _values(result),
        "rules": [rule.as_json(_RULE_FIELDS) for rule in result.rules],
        "rule": _index(verdict.rule, result.rules),
        "fixed": list(verdict.fixed),
        "known_faults": expectations.file,
        "group": [[case.id for case in pack.cases] for pack in result.group],
        "evidence": dict(result.evidence),
        "ordinary": result.is_ordinary,
        "device": expectations.about.device,
        "versions": {**expectations.about.versions, "opspec": _OPSPEC},
    }


def not_run_record(operator: Operator, case: Case, target: Variant, message: str) -> dict[str, Any]:
    """Return the line of a case that was not run, because its suite is stale or its target cannot run."""
    return {
        "version": VERSION,
        "id": case.id,
        "op": operator.op,
        "pir": operator.pir_op(operator.scope(case)),
        "target": target.label,
        "options": dict(target.options),
        "verdict": Status.FAILED,
        "stage": None,
        "message": message,
        "error": None,
        "differs": [],
        "values": None,
        "tolerance": _tolerance(operator.tolerance_for(target.name, case.precision)),
        "widened": None,
        "rules": [],
        "rule": None,
        "fixed": [],
        "known_faults": None,
        "group": [],
        "case": as_json(operator, case),
        "device": NOT_RUN,
        "versions": {"opspec": _OPSPEC},
    }


def _tolerance(tolerance: Tolerance) -> dict[str, float]:
    return {"atol": tolerance.atol, "rtol": tolerance.rtol}


def _index(wanted: Rule | None, rules: Sequence[Rule]) -> int | None:
    """The judge may have taken the rule as `partial`."""
    return next((k for k, rule in enumerate(rules) if wanted in (rule, replace(rule, partial=True))), None)


def _values(result: Result) -> str | None:
    """Return what the values of the outputs were compared with."""
    outcome, status = result.outcome, result.verdict.status
    if outcome is None or (outcome.error is None and Difference.VALUES not in outcome.differences):
        return None
    if (
        status is Status.XFAILED
        and outcome.stage is Stage.MISMATCH
        and Difference.VALUES in outcome.differences
    ):
        return "recorded" if result.recorded else "excused"
    return "too wide" if outcome.too_wide else "compared"
