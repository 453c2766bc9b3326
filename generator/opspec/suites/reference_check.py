"""`opspec check --paddle`: what Paddle alone shows about a spec."""

from collections.abc import Sequence

from opspec.core.arrays import Array
from opspec.core.case import Case
from opspec.core.errors import Problem
from opspec.core.outcome import Outcome
from opspec.core.registry.discovery import installed, runnable
from opspec.core.terms import Comparison, Form, Neighbours
from opspec.core.wording import counted
from opspec.judge.attempt import references
from opspec.judge.compare import is_too_wide
from opspec.judge.elements import is_blank
from opspec.judge.messages import cause
from opspec.judge.verdict import check_teller, for_versions
from opspec.spec.model import Spec
from opspec.spec.teller import entries
from opspec.suites.rewrite_check import RewriteCheck
from opspec.workers.runner import Runner


def check_reference(
    runner: Runner, spec: Spec, cases: Sequence[Case], of_rewrites: RewriteCheck
) -> tuple[list[Problem], list[Problem]]:
    """Return the faults, one for each cause, and the warnings."""
    operator, place = spec.operator, spec.places["call"]
    versions = runner.about(None).versions
    cases = [case for case in cases if not for_versions(operator.matching(case, None), versions)]
    spec_entries = entries.entries(spec)
    tables = [entries.table(target, [spec_entries]) for target in spec_entries]
    faults: dict[str, list[str]] = {}
    # For each case that is compared by value, whether one number would pass for all its outputs.
    constant: list[bool] = []
    wide = False
    skipped: list[str] = []
    results = references(runner, operator, cases)
    for case, found in zip(cases, results, strict=True):
        if isinstance(found, Outcome) and case.stress:
            # No spec can say whether an op's result suits it as an input.
            if case.stress.neighbours is not Neighbours.AFTER_ITSELF:
                skipped.append(f"{case}\n{found.message}")
            continue
        if isinstance(found, Outcome):
            faults.setdefault(cause(found.message), []).append(f"{case}\n{found.message}")
            continue
        for table in tables:
            if case.precision in installed()[table.target].precisions and (
                verdict := check_teller(table, found[1].op, case, operator.matching(case, table.target))
            ):
                faults.setdefault(verdict.problem[:90], []).append(
                    f"{case}\n{table.target}: {verdict.problem}"
                )
        if operator.comparison(case) is not Comparison.SHAPE and _has_data(case) and not case.stress:
            wide |= any(is_too_wide(operator, target, found[0], found[1].outputs) for target in runnable())
            constant.append(_is_constant(spec, case, found[1].outputs))
    problems = [
        Problem(place, f"a fault in {counted(len(same), 'case')}, such as {same[0]}")
        for same in faults.values()
    ]
    problems += of_rewrites.faults(spec, [found for found in results if not isinstance(found, Outcome)])
    warnings = []
    if skipped:
        lint = f"Paddle gives no result for {counted(len(skipped), 'stress case')}, which a run will skip"
        warnings.append(Problem(place, f"{lint}; say what is valid under `require`. One is {skipped[0]}"))
    lint = "a constant output would pass every case; widen the inputs' `values`, or tighten the tolerance"
    if constant and all(constant):
        return problems, [*warnings, Problem(place, lint)]
    lint = "in some cases the tolerance lets zeros pass, or a converter that returns its input; tighten it"
    if wide:
        warnings.append(Problem(spec.places.get("tolerance", place), lint))
    return problems, warnings


def _has_data(case: Case) -> bool:
    return any(tensor.form is Form.FEED for _, _, tensor in case.tensors())


def _is_constant(spec: Spec, case: Case, outputs: Sequence[Sequence[Array]]) -> bool:
    tolerance = spec.operator.tolerance_for("", case.precision)
    return all(is_blank(arrays, tolerance) for arrays in zip(*outputs, strict=True))
