"""A script for a bug report: one case with its data, run on Paddle and on the target."""

from __future__ import annotations

import os
from typing import Any

import numpy as np

from opspec.case import at
from opspec.expression import evaluate
from opspec.operator import Operator
from opspec.program.program import Array, Program, tensor_name
from opspec.render.templates import python, render
from opspec.roster import TARGETS
from opspec.run.runner import Runner
from opspec.run.worker import POISONED_HEAP
from opspec.targets import ONNX_OPSET


def script(runner: Runner, operator: Operator, target: str, program: Program, account: str) -> str:
    case, settings = program.case, runner.settings
    inputs: dict[str, list[Any]] = {}
    for name, item, tensor in case.tensors():
        inputs.setdefault(name, []).append((tensor_name(case, name, item), tensor))
    return render(
        "repro.py.j2",
        target=target,
        about=runner.about(target),
        account=account.splitlines(),
        program=program,
        case=case,
        call=operator.call,
        heap=POISONED_HEAP if TARGETS[target].native else {},
        opset=ONNX_OPSET,
        inputs=inputs,
        attrs={
            name: (tensor_name(case, name), attr, at(attr.value, "opt")) for name, attr in case.attrs.items()
        },
        array=_array,
        by_value=evaluate(operator.compare, operator.scope(case)) == "values",
        tolerance=operator.tolerance_for(target, case.precision),
        converters=[os.path.abspath(own) if own.endswith(".py") else own for own in settings.converters],
        paddle_source=settings.paddle_source and os.path.abspath(settings.paddle_source),
    )


def _array(values: Array) -> str:
    # By way of text, for the shortest digits that give the same float32.
    listed = (values.astype(str).astype(np.float64) if values.dtype.kind == "f" else values).tolist()
    if values.size == 0:
        return f"np.zeros({list(values.shape)}, {python(values.dtype.name)})"
    return f"np.array({listed}, {python(values.dtype.name)})"
