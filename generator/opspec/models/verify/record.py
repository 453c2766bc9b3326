"""The findings as JSON. docs/verify.md describes the format."""

from typing import Any

from opspec.core.notation import finite
from opspec.core.rule import Rule
from opspec.models.verify import format
from opspec.models.verify.checker import Problem
from opspec.models.verify.mismatch import Mismatch
from opspec.models.verify.verification import Blame, ModelVerdict, SavedSpecs, Verification
from opspec.reports.results.verified import VERSION


def as_json(found: Verification, model: str) -> dict[str, Any]:
    remedy = found.remedy
    record = {
        "version": VERSION,
        "model": model,
        "target": found.target,
        "against": found.against and {"file": str(found.against.file), "fresh_export": found.against.fresh},
        "picked": found.picked,
        "precision": found.precision,
        "device": found.about.device,
        "versions": found.about.versions,
        "run_points": found.points,
        "verdict": found.verdict,
        "summary": "\n".join(format.summary(found)),
        "inconclusive": found.doubt if found.verdict is ModelVerdict.INCONCLUSIVE else None,
        "reached_time_limit": bool(found.reached_limit),
        "error": found.error,
        "limit": found.limit,
        "widened": found.whole_widened,
        "problem": found.whole and _problem(found, found.whole),
        "subgraphs": found.subgraphs,
        "in_paddle": [_op(found, op) for op in found.model.ops if op not in found.on_target],
        "blamed": [_blame(found, blame) for blame in found.blamed],
        "way_round": remedy and {"way": remedy.way, "names": remedy.names, "text": format.advice(remedy)},
        "near_ties": [_op(found, op) | {"problem": _problem(found, tie)} for op, tie in found.ties.items()],
        "not_judged": [_op(found, op) | {"why": why} for op, why in sorted(found.unjudged.items())],
        "errors": [
            _op(found, op) | {"error": error, "widened": found.widened.get(op)}
            for op, error in sorted(found.errors.items())
        ],
        "notes": found.notes,
        "saved_specs": found.saved and _saved(found.saved),
    }
    return dict(finite(record))


def _op(found: Verification, op: int) -> dict[str, Any]:
    return {"op": found.model.nodes[op].name, "position": op}


def _blame(found: Verification, blame: Blame) -> dict[str, Any]:
    node = found.model.nodes[blame.op]
    return _op(found, blame.op) | {
        "layer": node.layer,
        "inputs": blame.inputs,
        "attributes": format.arguments(node),
        "problem": _problem(found, blame.problem),
        "together_with": [_op(found, op) for op in blame.together_with],
        "passes": blame.passes,
        "known_fault": blame.known_fault and _id(blame.known_fault),
        "reason": blame.known_fault and blame.known_fault.reason,
        "possible_faults": list(map(_id, blame.possible_faults)),
        "rewrite": next((cure.rewrite.id for cure in found.cures if cure.blame is blame), None),
    }


def _saved(saved: SavedSpecs) -> dict[str, Any]:
    specs = [{"path": str(spec.path), "cases": spec.cases, "failing": spec.failing} for spec in saved.specs]
    return {"specs": specs, "left_out": saved.left_out}


def _id(rule: Rule) -> str:
    return rule.fault or rule.source


def _problem(found: Verification, problem: Problem) -> dict[str, Any]:
    if not isinstance(problem, Mismatch):
        return {"kind": problem.stage, "message": problem.message}
    return {
        "kind": problem.kind,
        "run_point": list(found.points)[problem.point],
        "paddle": problem.expected,
        "target": problem.actual,
        "index": problem.index,
        "differing": problem.count,
        "elements": problem.size,
        "error": problem.error,
    }
