"""Building the programs of a pack of cases as one graph, in PIR or in the legacy format."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import paddle

from opspec.core.arrays import Feed, Outputs
from opspec.core.call import Call
from opspec.core.case import Tensor
from opspec.core.dtypes import DType
from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, Stage
from opspec.core.terms import CUSTOM_OP, Neighbours, ProgramFormat
from opspec.graph import custom_ops
from opspec.graph.cases import neighbours
from opspec.graph.cases.arguments import Arguments
from opspec.graph.cases.program import CaseProgram
from opspec.graph.executor import no_call_stacks, using
from opspec.graph.graph import Graph, Profile
from opspec.graph.pir import dtype_name, is_for_training, ops_behind

_OP_MODULES = (
    "paddle.tensor.",
    "paddle.nn.functional.",
    "paddle.incubate.nn.functional.",
    "paddle.fft",
    "paddle.signal",
    "paddle.geometric.",
    "paddle.vision.ops",
    "paddle.base.libpaddle.pir.ops",
    "paddle.base.dygraph.generated_tensor_methods_patch",
)


@dataclass(frozen=True)
class BuiltPack:
    """A pack's graph, and which of its outputs belong to each case."""

    programs: Sequence[CaseProgram]
    graph: Graph
    # For each program, its output values.
    outputs: list[list[Any]]

    def op(self, index: int) -> Any:
        """Return one program's op under test."""
        wanted, outputs = self.programs[index].pir, self.outputs[index]
        if not (ops := _under_test(self.programs[index], outputs)):
            made = ", ".join(dict.fromkeys(op.name() for op in ops_behind(outputs)))
            raise Failure(Stage.SPEC_FAULT, f"{wanted} is not in the program; the call made {made}")
        return ops[0]

    def unpack(self, results: Outputs) -> list[Outputs]:
        """Divide the graph's outputs among the programs. Any extra ones go to the last, and fail it."""
        starts = [0, *itertools.accumulate(map(len, self.outputs[:-1]))]
        return [
            [arrays[start:end] for arrays in results[: len(program.feeds)]]
            for program, start, end in zip(self.programs, starts, [*starts[1:], None], strict=True)
        ]


def build(programs: Sequence[CaseProgram], format: ProgramFormat = ProgramFormat.PIR) -> BuiltPack:
    """Either all of the programs are legacy ops, or none is."""
    traced_as = ProgramFormat.LEGACY if programs[0].call.legacy else format
    shapes = list(map(_declared_shapes, programs))
    with using(traced_as):
        main = paddle.static.Program()
        with paddle.static.program_guard(main, paddle.static.Program()), no_call_stacks():
            outputs = list(map(_outputs, programs, shapes))
    if traced_as is not format:
        main, translated = paddle.pir.translate_to_pir_with_param_map(main.desc)
        outputs = [[translated[value.name][-1] for value in values] for values in outputs]
    tested = zip(programs, outputs, strict=True) if format is ProgramFormat.PIR else ()
    ops = [op for program, values in tested for op in _under_test(program, values)]
    graph = Graph(
        program=main,
        format=format,
        outputs=[value for values in outputs for value in values],
        weights=_merged(program.parameters for program in programs),
        feeds=[
            # A program with fewer run points repeats its last.
            _merged(program.feeds[min(index, len(program.feeds) - 1)] for program in programs)
            for index in range(max(len(program.feeds) for program in programs))
        ],
        profile=Profile(*(_merged(p.feed_at(point) for p in programs) for point in Profile._fields)),
        float16=frozenset(name for program in programs for name in program.halved),
        must_convert=ops,
    )
    return BuiltPack(programs, graph, outputs)


def resolve(call: Call) -> Callable[..., Any]:
    """Return the function that a call names, if it is one of Paddle's ops."""
    if call.chain:
        called = {name: resolve(Call(name)) for name in call.chain.functions}
        custom = {name.removeprefix(CUSTOM_OP): called[name] for name in call.custom_ops}
        # The source has been checked: it calls nothing but those functions.
        names: dict[str, Any] = {"paddle": paddle, "custom_op": SimpleNamespace(**custom)}
        exec(call.chain.source, names)
        return names[call.function]  # type: ignore[no-any-return]
    if call.custom_ops:
        try:
            return custom_ops.function(call.function)
        except OpspecError as error:
            raise Failure(Stage.SPEC_FAULT, str(error)) from None
    function: Any = paddle
    for name in call.function.split(".")[1:]:
        function = getattr(function, name, None)
    if not callable(function):
        raise Failure(Stage.SPEC_FAULT, f"Paddle {paddle.__version__} has no function {call.function}")
    if isinstance(function, type) or not str(getattr(function, "__module__", "")).startswith(_OP_MODULES):
        raise Failure(Stage.SPEC_FAULT, f"{call.function} is not one of Paddle's ops")
    return function  # type: ignore[no-any-return]


def _merged(feeds: Iterable[Feed]) -> Feed:
    return {name: array for feed in feeds for name, array in feed.items()}


def _under_test(program: CaseProgram, outputs: Sequence[Any]) -> list[Any]:
    """Return the last op of its name that each call made."""
    own = outputs[: len(outputs) - neighbours.second_readers(program.case)]
    calls = {
        Neighbours.TWICE: [own[: len(own) // 2], own[len(own) // 2 :]],
        Neighbours.AFTER_ITSELF: [outputs[-1:], own],
    }.get(program.case.stress.neighbours, [own])
    named = ([op for op in ops_behind(values) if op.name() == program.pir] for values in calls)
    return [ops[-1] for ops in named if ops]


def _declared_shapes(program: CaseProgram) -> list[list[int]]:
    """Paddle cannot infer the shapes of a legacy op that has no kernel, so they come from its reference."""
    if not (program.reference and program.call.legacy):
        return []
    pack = build([program.for_paddle()])
    return [list(value.shape) for value in pack.outputs[0]]


def _outputs(program: CaseProgram, shapes: list[list[int]]) -> list[Any]:
    arguments = _InProgram(program, paddle, legacy=not paddle.framework.in_pir_mode())
    kind, result = program.case.stress.neighbours, _call(arguments, shapes)
    calls = result if kind is Neighbours.TWICE else [result]
    values = [value for made in calls for value in _compared(made, program.call).values()]
    is_wide = any(tensor.dtype is DType.FLOAT64 for _, _, tensor in program.case.tensors())
    return [neighbours.after(paddle, kind, value, is_wide) for value in values] + arguments.second_readers()


def declared_results(program: CaseProgram, made_by: Call) -> dict[str, tuple[str, list[int]]]:
    """Return the dtype and the shape of each result, by its subscripts in what `made_by` has returned."""
    main = paddle.static.Program()
    with paddle.static.program_guard(main, paddle.static.Program()), no_call_stacks():
        results = _compared(_call(_InProgram(program, paddle), []), made_by)
        return {where: (dtype_name(value.dtype), list(value.shape)) for where, value in results.items()}


def _compared(result: Any, call: Call) -> dict[str, Any]:
    """Return the tensors of a call's result that are compared, each by its subscripts there."""
    has_others = call.is_raw and paddle.framework.in_pir_mode()
    kept = itertools.islice(_subscripted(result), call.kept)
    return {where: value for where, value in kept if not (has_others and is_for_training(value))}


def _subscripted(result: Any, where: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(result, list | tuple):
        for index, item in enumerate(result):
            yield from _subscripted(item, f"{where}[{index}]")
    elif result is not None:
        yield where, result


def flat(result: Any) -> list[Any]:
    return [value for _, value in _subscripted(result)]


class _InProgram(Arguments):
    def weight(self, name: str, tensor: Tensor) -> Any:
        # The scope holds the real values: Paddle's `Assign` initializer rejects int64.
        zeros, array = paddle.nn.initializer.Constant(0), self.program.parameters[name]
        attr = paddle.ParamAttr(name, zeros, trainable=False)
        return paddle.static.create_parameter(list(array.shape), tensor.dtype.value, attr=attr)

    def passed_on(self, result: Any, given: Any) -> Any:
        first = flat(result)[0]
        is_alike = (first.dtype, len(first.shape)) == (given.dtype, len(given.shape))
        if not self.legacy and not (is_alike and min(first.shape, default=1) > 0):
            raise Failure(Stage.SPEC_FAULT, "the op's result cannot be its own input")
        return first


def _call(arguments: Arguments, shapes: list[list[int]]) -> Any:
    call = arguments.program.call
    if not call.legacy:
        return arguments.passed_to(resolve(call))
    block, (inputs, attrs, dtype) = paddle.static.default_main_program().global_block(), arguments.by_slot()
    # Paddle's own wrappers set the dtype too. An op that does not infer its output's dtype would declare it
    # bool.
    declared = itertools.zip_longest(call.outputs, shapes)
    outputs = {slot: block.create_var(dtype=dtype, shape=shape) for slot, shape in declared}
    not_inferred = paddle.base.framework.Operator.OP_WITHOUT_KERNEL_SET
    if shapes:
        not_inferred.add(call.function)
    block.append_op(type=call.function, inputs=inputs, outputs=outputs, attrs=attrs)
    return list(outputs.values())
