"""A script for a bug report: one case with its data, run on Paddle and on the target."""

from __future__ import annotations

import os

from opspec.case import Tensor
from opspec.operator import Operator
from opspec.program.arguments import Arguments
from opspec.program.program import Feed, Program, Reference
from opspec.render import layout
from opspec.render.layout import Code, Name
from opspec.render.templates import render
from opspec.roster import TARGETS
from opspec.run.runner import Runner
from opspec.run.worker import POISONED_HEAP
from opspec.targets import ONNX_OPSET


class _Spelt(Arguments):
    def weight(self, name: str, tensor: Tensor) -> Code:
        return layout.call("parameter", name)


def script(runner: Runner, operator: Operator, target: str, program: Program, account: str) -> str:
    settings, legacy = runner.settings, program.call.legacy
    return render(
        "repro.py.j2",
        target=target,
        about=runner.about(target),
        account=account.splitlines(),
        program=program,
        call=operator.call,
        heap=POISONED_HEAP if TARGETS[target].native else {},
        opset=ONNX_OPSET,
        statement=layout.statement,
        feeds=list(map(_arrays, program.feeds)),
        parameters=_arrays(program.parameters),
        statements=_statements(_Spelt(program, Name("paddle"), legacy or target == "lite")),
        used=_used_outputs(runner, program),
        translated=legacy and target != "lite",
        by_value=operator.comparison(program.case) != "shape",
        free_axis=operator.unordered_axis(program.case),
        tolerance=operator.tolerance_for(target, program.case.precision),
        converters=[os.path.abspath(own) if own.endswith(".py") else own for own in settings.converters],
        paddle_source=settings.paddle_source and os.path.abspath(settings.paddle_source),
    )


def _used_outputs(runner: Runner, program: Program) -> int | None:
    """How many of a raw op's results are compared. The others come last."""
    [reference] = runner.references([program]) if program.call.is_raw else [None]
    return len(reference.outputs[0]) if isinstance(reference, Reference) else None


def _statements(arguments: Arguments) -> list[tuple[str, object]]:
    """Those that make the call, and leave its `result`. Each is a value, and the text before it."""
    call = arguments.program.call
    if not call.legacy:
        return [("result = ", arguments.passed_to(Name(call.function)))]
    block, (inputs, attrs, dtype) = Name("main.global_block()"), arguments.by_slot()
    return [
        ("outputs = ", {slot: block.create_var(dtype=dtype) for slot in call.outputs}),
        ("", block.append_op(type=call.function, inputs=inputs, outputs=Code("outputs"), attrs=attrs)),
        ("result = ", Code("list(outputs.values())")),
    ]


def _arrays(feed: Feed) -> dict[str, Code]:
    return {name: layout.array(values) for name, values in feed.items()}
