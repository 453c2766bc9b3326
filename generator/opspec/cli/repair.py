"""`opspec repair`."""

import argparse
import sys
from pathlib import Path

from opspec.cli import verify
from opspec.core.outcome import Failure
from opspec.core.progress import logged, print_now, status
from opspec.core.registry.choice import choose
from opspec.graph.saved.folder import program_file
from opspec.models.repair import delivery, final_check, format
from opspec.models.repair.search import Search, search
from opspec.models.verify import run_points
from opspec.models.verify.format import heading
from opspec.models.verify.verification import ModelVerdict
from opspec.models.verify.workers import ModelWorkers, OutOfTime
from opspec.workers.runner import Runner


def main(arguments: argparse.Namespace) -> int:
    runner, [target] = Runner.from_arguments(arguments), verify.variants([arguments.target], arguments)
    choose([target.label], runner.pythons, runner.flags["converters"])
    verify.check_settings(arguments, [target])
    model = program_file(arguments.model, target.info.format)
    delivery.check_room(model, target.info, arguments.out)

    def announce(state: Search) -> None:
        first = [heading(state.first, model)] if state.last is state.first else []
        print_now("\n".join([*first, *format.after_round(state)]), sys.stdout)

    with logged():
        with status("loading"):
            workers = ModelWorkers(model, target, runner)
        with workers, workers.limited_to(arguments.time_limit):
            with status("running the model in Paddle"):
                points = run_points.prepare(workers, target.info, arguments.shape, arguments.inputs)
            state = search(workers, target, verify.settings_for(arguments, target), points, announce)
            try:
                return _finish(state, arguments.out)
            except OutOfTime as error:
                print(f"The result is inconclusive, because {error}. Nothing was written.")
                return verify.STATUS[ModelVerdict.INCONCLUSIVE]


def _finish(state: Search, out: Path) -> int:
    if state.last.verdict is not ModelVerdict.AGREES:
        print(*format.failure(state, None), sep="\n")
        return verify.STATUS[state.last.verdict]
    checker, workers = state.checker, state.checker.workers
    job = final_check.whole_job(checker, checker.settings)
    try:
        with status("writing"):
            made = workers.paddle.changes(job) if state.cures else []
            files = workers.service(checker.target, len(job.part.ops)).write(job, job.results.folder)
    except Failure as failure:
        print(f"The file cannot be made ({failure.stage}): {failure}\nNothing was written.")
        return verify.STATUS[ModelVerdict.DOES_NOT_CONVERT]
    final = final_check.check(state, files[-1])
    if final.verdict is not ModelVerdict.AGREES:
        print("", *format.failure(state, final), sep="\n")
        return verify.STATUS[final.verdict]
    did_run = bool(made) and not isinstance(state.first.whole, Failure)
    times = [final_check.seconds(checker, None) if did_run else None, final_check.seconds(checker, files[-1])]
    written = delivery.deliver(files, workers.given, out)
    print("", *format.changes(state, made), "", *format.success(final, written, times), sep="\n")
    return 0
