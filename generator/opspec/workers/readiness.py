"""Finding out, before any case runs, whether opspec can drive a release of a converter at all."""

import numpy as np

from opspec.core.call import Call
from opspec.core.case import Case, Tensor
from opspec.core.dtypes import DType
from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.core.terms import Mode, Precision
from opspec.graph.cases.program import CaseProgram, tensor_name
from opspec.targets import About
from opspec.workers.runner import Runner


def ready(runner: Runner, target: Variant) -> About:
    """Raise OpspecError if the target does not load, or if it fails on even the simplest programs."""
    about = runner.about(target)
    # Under measurement, these programs would reach lines that no case reaches.
    if target.info.package is None or runner.measurement:
        return about
    failure = _failure(runner, target, "paddle.nn.functional.relu", ["x"])
    # One broken converter must not stop a run, so a second op is tried that shares little code with it.
    if not (failure and _failure(runner, target, "paddle.add", ["x", "y"])):
        return about
    package = target.info.package
    raise OpspecError(
        f"opspec cannot drive {package} {about.versions.get(package, '(no version)')} with Paddle "
        f"{about.versions.get('paddlepaddle')}, because it fails on both a plain relu and a plain add. "
        f"Fix it, or use another release of either.\n{failure.stage}: {failure}"
    )


def _failure(runner: Runner, target: Variant, call: str, inputs: list[str]) -> Failure | None:
    try:
        runner.service(target).run([_program(call, inputs)])
    except Failure as failure:
        # A converter that declines has been reached, and a timeout may come from a busy machine.
        return None if failure.stage in (Stage.DECLINED, Stage.TIMEOUT) else failure
    finally:
        runner.restart(target)
    return None


def _program(call: str, inputs: list[str]) -> CaseProgram:
    op = call.rpartition(".")[2]
    tensors = {name: Tensor(DType.FLOAT32, [2, 3]) for name in inputs}
    case = Case(f"{op}-0", Mode.STATIC, Precision.FP32, tensors, {})
    feed = {tensor_name(case, name): np.ones((2, 3), np.float32) for name in inputs}
    return CaseProgram(case, Call.parse(call), f"pd_op.{op}", ["opt"], [feed], {})
