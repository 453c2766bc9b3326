"""A script for a bug report: one case with its data, run on Paddle and on the target."""

from __future__ import annotations

import os
import shutil
from dataclasses import dataclass, field
from typing import Any

from opspec.author.short_data import as_source
from opspec.core.case import Tensor
from opspec.core.operator import Operator
from opspec.judging.compare import precision_of
from opspec.program import neighbours
from opspec.program.arguments import Arguments
from opspec.program.program import CaseProgram, Reference
from opspec.render import layout
from opspec.render.layout import Code, Name
from opspec.render.templates import render
from opspec.support.errors import OpspecError
from opspec.target_registry.variant import Variant
from opspec.vocabulary.arrays import Feed
from opspec.vocabulary.dtypes import DType
from opspec.vocabulary.terms import Comparison, Neighbours, Precision, ProgramFormat
from opspec.workers.runner import Runner
from opspec.workers.worker import POISONED_HEAP

_REVERSED_AXES = Code("list(range(len(value.shape)))[::-1]")


@dataclass(frozen=True)
class _AsSource(Arguments):
    # The statements that must come before the call.
    earlier: list[tuple[str, object]] = field(default_factory=list)

    def shared(self, argument: str, value: Any) -> Code:
        self.earlier.append((f"given_{argument} = ", value))
        return Code(f"given_{argument}")

    def weight(self, name: str, tensor: Tensor) -> Code:
        return layout.call("parameter", name)


def script(
    runner: Runner, operator: Operator, target: Variant, program: CaseProgram, description: str
) -> str:
    case, flags = program.case, runner.flags
    if program.reference:
        raise OpspecError(f"{program.pir} has no CPU kernel, so a script could not show Paddle's result")
    reads_legacy = target.info.format is ProgramFormat.LEGACY
    # A legacy call is written in the legacy format, and then translated for a target that reads PIR.
    translated = program.call.legacy and not reads_legacy
    calls = 2 if case.stress.neighbours is Neighbours.TWICE else 1
    [reference] = runner.references([program])
    outputs = reference.outputs[0] if isinstance(reference, Reference) else []
    arrays = [*outputs, *program.parameters.values(), *program.feeds[0].values()]
    precisions = [precision_of(case, array) for array in outputs] or [case.precision]
    return render(
        "repro.py.j2",
        target=target,
        about=runner.about(target),
        description=description.splitlines(),
        program=program,
        call=operator.in_place if case.stress.neighbours is Neighbours.IN_PLACE else operator.call,
        heap=POISONED_HEAP if target.info.native else {},
        statement=layout.statement,
        feeds=list(map(_arrays, program.feeds)),
        parameters=_arrays(program.parameters),
        statements=_statements(_AsSource(program, Name("paddle"), program.call.legacy or reads_legacy)),
        # A raw op also returns results that are not compared. They come last.
        used=len(outputs) // calls if program.call.is_raw or program.call.kept else None,
        twice=calls == 2,
        after=neighbours.reader(Name("paddle"), case.stress.neighbours, Code("value"), _REVERSED_AXES),
        reads_legacy=reads_legacy,
        translated=translated,
        builder="in_pir" if translated else "build",
        halved=case.precision is Precision.FP16,
        has_bfloat16=any(DType.of(array.dtype) is DType.BFLOAT16 for array in arrays),
        by_value=operator.comparison(case) is not Comparison.SHAPE,
        free_axis=operator.unordered_axis(case),
        tolerance=max(operator.tolerance_for(target.name, precision) for precision in precisions),
        converters=[os.path.abspath(s) if s.endswith(".py") else s for s in flags.get("converters", ())],
        paddle_source=_absolute(flags.get("paddle_source")),
        interpreter=_absolute(shutil.which(runner.pythons.get(target.name, ""))),
    )


def _absolute(path: str | None) -> str | None:
    return path and os.path.abspath(path)


def _statements(arguments: _AsSource) -> list[tuple[str, object]]:
    """Return the statements that make the call and set `result`. Each is a value, with the text before it."""
    call = arguments.program.call
    if not call.legacy:
        result = arguments.passed_to(Name(call.function))
        return [*arguments.earlier, ("result = ", result)]
    block, (inputs, attrs, dtype) = Name("main.global_block()"), arguments.by_slot()
    return [
        ("outputs = ", {slot: block.create_var(dtype=dtype) for slot in call.outputs}),
        ("", block.append_op(type=call.function, inputs=inputs, outputs=Code("outputs"), attrs=attrs)),
        ("result = ", Code("list(outputs.values())")),
    ]


def _arrays(feed: Feed) -> dict[str, Code]:
    return {name: as_source(values) for name, values in feed.items()}
