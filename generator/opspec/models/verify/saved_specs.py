"""--save-specs: a spec for each guilty op. Its cases are run, to see that they show the fault."""

from pathlib import Path

from opspec.core.outcome import Failure, Stage
from opspec.core.progress import status
from opspec.judge.attempt import SpecOnTarget
from opspec.models.specs.edges import Element
from opspec.models.specs.specs import write
from opspec.models.specs.use import Use
from opspec.models.verify.checker import Checker
from opspec.models.verify.mismatch import Kind, Mismatch
from opspec.models.verify.verification import Blame, SavedSpec, SavedSpecs, Verification
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.workers.runner import Runner

_NEEDS_OTHERS = "it is wrong only together with other ops, and a spec describes one call"
_OVERFLOWS = "its result is past the range of float16, which is no fault of a converter"


def save_specs(found: Verification, checker: Checker, runner: Runner, folder: Path) -> SavedSpecs:
    name = {blame.op: found.model.nodes[blame.op].name for blame in found.blamed}
    left_out = {name[blame.op]: _NEEDS_OTHERS for blame in found.blamed if blame.together_with}
    alone = [blame for blame in found.blamed if not blame.together_with]

    def written(blamed: list[Blame], with_edges: bool) -> tuple[list[SavedSpec], list[Blame]]:
        """Return the new specs, and those of the ops whose specs pass."""
        made = write([_use(checker, blame, with_edges) for blame in blamed], folder, found.precision, runner)
        left_out.update(made.in_part | made.refused)
        specs = [_tried(path, checker, runner) for path in made.paths]
        passing = {op for spec in specs if not spec.failing for op in made.paths[spec.path]}
        return specs, [blame for blame in blamed if name[blame.op] in passing]

    with status("writing specs"):
        # No value of the model goes into a spec unless the fault needs it.
        first, unshown = written(alone, with_edges=False)
        for spec in first:
            if not spec.failing:
                spec.path.unlink()
        left_out.update({name[blame.op]: _OVERFLOWS for blame in unshown if _overflows(blame)})
        second, _ = written([blame for blame in unshown if not _overflows(blame)], with_edges=True)
    specs = [*(spec for spec in first if spec.failing), *second]
    return SavedSpecs(folder, specs, left_out, runner.command_line(checker.target))


def _overflows(blame: Blame) -> bool:
    return isinstance(blame.problem, Mismatch) and blame.problem.kind is Kind.OVERFLOW


def _use(checker: Checker, blame: Blame, with_edges: bool) -> Use:
    workers, model, op, problem = checker.workers, checker.model, blame.op, blame.problem
    part = checker.part(model.results([op]), faulty=model.ops)
    points = checker.points_of(part)
    worst = (
        Element(points.index(problem.point), problem.index)
        if isinstance(problem, Mismatch)
        else Element(0, ())
    )
    try:
        return workers.paddle.use(workers.job(part, points, workers.trace), op, worst if with_edges else None)
    except Failure as failure:
        return Use(model.nodes[op].name, obstacle=failure.message.partition("\n")[0])


def _tried(path: Path, checker: Checker, runner: Runner) -> SavedSpec:
    spec = load(path)
    subject, cases = SpecOnTarget(runner, spec.operator, checker.target), plan(spec)
    tried = [case for case in cases if case.precision in checker.target.precisions]
    return SavedSpec(
        path, len(cases), [case.id for case in tried if subject.alone(case).outcome.stage is not Stage.AGREED]
    )
