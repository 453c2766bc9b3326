"""--save-specs: a spec for each guilty op. Its cases are run, to see that they show the fault."""

from __future__ import annotations

from pathlib import Path

from opspec.from_model.specs import write
from opspec.from_model.use import Use
from opspec.judging.attempt import SpecOnTarget
from opspec.plan import plan
from opspec.spec.load import load
from opspec.support.batch import status
from opspec.verify.findings import Findings, SavedSpec, SavedSpecs
from opspec.verify.trials import Trials
from opspec.vocabulary.outcome import Failure, Stage
from opspec.workers.runner import Runner

_NEEDS_OTHERS = "it is wrong only together with other ops, and a spec describes one call"


def save_specs(found: Findings, trials: Trials, runner: Runner, folder: Path) -> SavedSpecs:
    with status("writing specs"):
        uses = [_use(trials, blame.op) for blame in found.blamed if not blame.together_with]
        written = write(uses, folder, found.precision, runner)
        specs = [_tried(path, trials, runner) for path in written.paths]
    in_groups = {
        found.model.nodes[blame.op].name: _NEEDS_OTHERS for blame in found.blamed if blame.together_with
    }
    return SavedSpecs(
        folder, specs, in_groups | written.in_part | written.refused, runner.command_line(trials.target)
    )


def _use(trials: Trials, op: int) -> Use:
    bench, model = trials.bench, trials.model
    part = trials.part(model.results([op]), distrusted=model.ops)
    try:
        use: Use = bench.ask(None, "use", bench.job(part, trials.points_of(part), bench.trace), op)
    except Failure as failure:
        return Use(model.nodes[op].name, obstacle=failure.message.partition("\n")[0])
    return use


def _tried(path: Path, trials: Trials, runner: Runner) -> SavedSpec:
    spec = load(path)
    subject, cases = SpecOnTarget(runner, spec.operator, trials.target), plan(spec)
    tried = [case for case in cases if case.precision in trials.target.precisions]
    return SavedSpec(
        path, len(cases), [case.id for case in tried if subject.alone(case).outcome.stage is not Stage.AGREED]
    )
