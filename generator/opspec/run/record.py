"""A line of a results file."""

from __future__ import annotations

import importlib.metadata
from typing import Any

from opspec.notation import as_json, finite
from opspec.run.trial import Result

VERSION = 1
_OPSPEC = importlib.metadata.version("opspec")
_MESSAGE_LENGTH = 2_000
_RULE_FIELDS = ("kind", "reason", "when", "teller", "partial", "file", "line")


def record(result: Result) -> dict[str, Any]:
    operator, case, outcome, verdict = result.operator, result.case, result.outcome, result.verdict
    message = "\n".join(
        filter(None, [outcome.message[:_MESSAGE_LENGTH] if outcome else "", verdict.complaint])
    )
    return {
        "version": VERSION,
        "id": case.id,
        "op": operator.op,
        "pir": operator.pir_op(operator.scope(case)),
        "target": result.target,
        "verdict": verdict.status,
        "stage": outcome and outcome.stage.value,
        "message": message,
        "error": outcome and finite(outcome.error),
        "tolerance": operator.tolerance_for(result.target, case.precision)._asdict(),
        "rules": [{part: getattr(rule, part) for part in _RULE_FIELDS} for rule in result.rules],
        "rule": result.rules.index(verdict.rule) if verdict.rule in result.rules else None,
        "case": as_json(operator, case),
        "device": result.about.device,
        "versions": {**result.about.versions, "opspec": _OPSPEC},
    }
