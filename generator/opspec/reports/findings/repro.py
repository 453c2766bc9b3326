"""A script for a bug report: one case with its data, run on Paddle and on the target."""

import inspect
import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from opspec.core import python_source as layout
from opspec.core.arrays import Array, Feed, numpy_dtype
from opspec.core.case import Tensor
from opspec.core.dtypes import DType
from opspec.core.errors import OpspecError
from opspec.core.operator import Operator
from opspec.core.outcome import Failure
from opspec.core.python_source import Code, Name
from opspec.core.registry.variant import Variant
from opspec.core.templates import render
from opspec.core.terms import Comparison, Neighbours, ProgramFormat
from opspec.graph.cases import neighbours
from opspec.graph.cases.arguments import Arguments
from opspec.graph.cases.program import CaseProgram, Reference, tensor_name
from opspec.judge.attempt import SpecOnTarget
from opspec.judge.compare import atol_of, dtypes_for, precision_of
from opspec.judge.elements import first_equal, in_order, multiples
from opspec.judge.normal_form import index_outputs
from opspec.judge.rounding import RoundingBound
from opspec.reports.findings.short_data import as_source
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

    def passed_on(self, result: Any, given: Any) -> Code:
        return layout.call("flat", result).within(after="[0]")

    def weight(self, name: str, tensor: Tensor) -> Code:
        return layout.call("parameter", name)


def script(
    runner: Runner,
    operator: Operator,
    target: Variant,
    program: CaseProgram,
    description: str,
    alone: bool = False,
) -> str:
    """With `alone`, the script runs without opspec if the target has a way to, even if that needs a GPU."""
    case, flags = program.case, runner.flags
    if program.reference and program.call.legacy:
        raise OpspecError(f"{program.pir} has no CPU kernel, so a script could not show Paddle's result")
    reads_legacy = target.info.format is ProgramFormat.LEGACY
    # A legacy call is written in the legacy format, and then translated for a target that reads PIR.
    translated = program.call.legacy and not reads_legacy
    calls = 2 if case.stress.neighbours is Neighbours.TWICE else 1
    readers = neighbours.second_readers(case)
    [reference] = runner.references([program])
    outputs = reference.outputs[0] if isinstance(reference, Reference) else []
    subject, own = SpecOnTarget(runner, operator, target), program.for_paddle()
    indices = index_outputs(operator, program, len(outputs))
    arrays = [*outputs, *program.parameters.values(), *program.feeds[0].values()]
    return render(
        "repro.py.j2",
        target=target,
        converting=(alone and target.info.gpu_script) or target.info.script,
        about=runner.about(target),
        description=description.splitlines(),
        program=program,
        call=operator.in_place if case.stress.neighbours is Neighbours.IN_PLACE else operator.call,
        heap=POISONED_HEAP if target.info.native else {},
        statement=layout.statement,
        feeds=list(map(_arrays, program.feeds)),
        parameters=_arrays(program.parameters),
        statements=_statements(_AsSource(program, Name("paddle"), program.call.legacy or reads_legacy)),
        reference=_statements(_AsSource(own, Name("paddle"))) if program.reference else None,
        reference_chain=program.reference and own.call.chain and own.call.chain.source,
        op_libraries=list(map(str, runner.op_libraries)),
        indices=indices,
        indexed=indices and tensor_name(case, str(operator.indices_of)),
        is_transposed=case.stress.neighbours is Neighbours.TRANSPOSE_BEFORE,
        axis=operator.axis(case),
        # A raw op also returns results that are not compared. They come last.
        used=(len(outputs) - readers) // calls if program.call.is_raw or program.call.kept else None,
        twice=calls == 2,
        has_second_readers=bool(readers),
        after=neighbours.reader(Name("paddle"), case.stress.neighbours, Code("value"), _REVERSED_AXES),
        reads_legacy=reads_legacy,
        translated=translated,
        builder="in_pir" if translated else "build",
        has_bfloat16=any(DType.of(array.dtype) is DType.BFLOAT16 for array in arrays),
        by_value=operator.comparison(case) is not Comparison.SHAPE,
        free_axis=operator.unordered_axis(case),
        limits=_limits(subject, program, reference),
        comparison=[
            inspect.getsource(function)
            for function in (multiples, in_order, first_equal)[: 3 if indices else 2]
        ],
        converters=[os.path.abspath(s) if s.endswith(".py") else s for s in flags.get("converters", ())],
        paddle_source=_absolute(flags.get("paddle_source")),
        interpreter=_absolute(shutil.which(runner.pythons.get(target.name, ""))),
    )


def _limits(
    subject: SpecOnTarget, program: CaseProgram, reference: Reference | Failure
) -> list[list[object]]:
    """Return what the suite allows each output at each run point: its dtypes, its atol and its rtol."""
    if isinstance(reference, Failure):
        return []
    case, expected = program.case, reference.outputs
    bound, [attempt] = (
        RoundingBound(subject.runner, program, expected, subject.operator.comparison(case)),
        subject.together([(program, reference)]),
    )
    is_in_order = subject.operator.unordered_axis(case) is None

    def limit(point: int, index: int, array: Array) -> object:
        dtypes = dtypes_for(case, array)
        tolerance = subject.operator.tolerance_for(subject.target.name, precision_of(case, array))
        atol = atol_of(program, expected, point, index, tolerance)
        if is_in_order and array.size:
            with np.errstate(over="ignore"):
                right = array.astype(numpy_dtype(dtypes[0]))
            *_, allowance = np.zeros(()), *bound.allowances(point, index, right, tolerance)
            given = attempt.outputs[point][index : index + 1] if attempt.outputs else []
            return dtypes, _short(atol + allowance, tolerance.rtol, array, given), tolerance.rtol
        return dtypes, atol, tolerance.rtol

    return [[limit(point, *each) for each in enumerate(arrays)] for point, arrays in enumerate(expected)]


def _short(atol: Array, rtol: float, expected: Array, given: Sequence[Array]) -> float | Code:
    """Rounding gives each element its own atol. The largest stands for all, if it does not hide a fault."""
    largest = float(atol.max())
    hides = any(
        multiples(expected, actual, largest, rtol).max() <= 1 < multiples(expected, actual, atol, rtol).max()
        for actual in given
        if actual.shape == expected.shape
    )
    return as_source(atol.astype(np.float32)) if hides or largest == np.inf else largest


def _absolute(path: str | None) -> str | None:
    return path and os.path.abspath(path)


def _statements(arguments: _AsSource) -> list[tuple[str, object]]:
    """Return the statements that make the call and set `result`. Each is a value, with the text before it."""
    call = arguments.program.call
    if not call.legacy:
        result = arguments.passed_to(Name(call.function))
        beside = [("beside = ", readers)] if (readers := arguments.second_readers()) else []
        return [*arguments.earlier, ("result = ", result), *beside]
    block, (inputs, attrs, dtype) = Name("main.global_block()"), arguments.by_slot()
    return [
        *arguments.earlier,
        ("outputs = ", {slot: block.create_var(dtype=dtype) for slot in call.outputs}),
        ("", block.append_op(type=call.function, inputs=inputs, outputs=Code("outputs"), attrs=attrs)),
        ("result = ", Code("list(outputs.values())")),
    ]


def _arrays(feed: Feed) -> dict[str, Code]:
    return {name: as_source(values) for name, values in feed.items()}
