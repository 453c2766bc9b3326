"""A pack of programs as one static Paddle program, in PIR or in the legacy format."""

from __future__ import annotations

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import paddle

from opspec.call import Call
from opspec.case import Tensor
from opspec.errors import Failure
from opspec.outcome import Stage
from opspec.program.arguments import Arguments
from opspec.program.pir import is_for_training, ops_behind
from opspec.program.program import Outputs, Program, packed_feeds, unpacked

paddle.enable_static()
# Paddle's signal handler can itself abort, and then sleeps for ever: a crash would look like a hang.
paddle.disable_signal_handler()
# Otherwise each error starts with the Python stack that built the op.
paddle.set_flags({"FLAGS_call_stack_level": 0})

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
class Graph:
    programs: Sequence[Program]
    main: Any
    # Holds the parameters' values.
    scope: Any
    # For each program, its output values.
    outputs: list[list[Any]]

    @property
    def feeds(self) -> list[str]:
        return [name for program in self.programs for name in program.feeds[0]]

    @property
    def fetches(self) -> list[Any]:
        return [value for values in self.outputs for value in values]

    def op(self, index: int) -> Any:
        """A program's op under test."""
        wanted = self.programs[index].pir
        ops = ops_behind(self.outputs[index])
        for op in reversed(ops):
            if op.name() == wanted:
                return op
        made = ", ".join(dict.fromkeys(op.name() for op in ops))
        raise Failure(Stage.SPEC_FAULT, f"{wanted} is not in the program; the call made {made}")

    def unpack(self, results: Outputs) -> list[Outputs]:
        """From the values of `fetches` at each of the pack's feeds to each program's outputs."""
        return unpacked(self.programs, [len(values) for values in self.outputs], results)

    def run(self) -> list[Outputs]:
        """Run it on Paddle's static executor, on the CPU."""
        executor = paddle.static.Executor(paddle.CPUPlace())
        run = functools.partial(executor.run, self.main, fetch_list=self.fetches, scope=self.scope)
        with no_call_stacks():
            return self.unpack([run(feed=feed) for feed in packed_feeds(self.programs)])


def build(programs: Sequence[Program]) -> Graph:
    """The programs in PIR. They share one call."""
    if not programs[0].call.legacy:
        return _trace(programs)
    old = build_legacy(programs)
    main, values = paddle.pir.translate_to_pir_with_param_map(old.main.desc)
    return Graph(
        programs, main, old.scope, [[values[v.name][-1] for v in outputs] for outputs in old.outputs]
    )


def build_legacy(programs: Sequence[Program]) -> Graph:
    """The programs in the format of a .pdmodel file."""
    with paddle.pir_utils.OldIrGuard():
        return _trace(programs)


def resolve(call: Call) -> Callable[..., Any]:
    """The function that a call names, if it is one of Paddle's ops."""
    function: Any = paddle
    for name in call.function.split(".")[1:]:
        function = getattr(function, name, None)
    if not callable(function):
        raise Failure(Stage.SPEC_FAULT, f"Paddle {paddle.__version__} has no function {call.function}")
    if isinstance(function, type) or not str(getattr(function, "__module__", "")).startswith(_OP_MODULES):
        raise Failure(Stage.SPEC_FAULT, f"{call.function} is not one of Paddle's ops")
    return function  # type: ignore[no-any-return]


def _trace(programs: Sequence[Program]) -> Graph:
    main, scope = paddle.static.Program(), paddle.static.Scope()
    with paddle.static.program_guard(main, paddle.static.Program()), no_call_stacks():
        outputs = [_outputs(program) for program in programs]
    for program in programs:
        for name, array in program.parameters.items():
            scope.var(name).get_tensor().set(array, paddle.CPUPlace())
    return Graph(programs, main, scope, outputs)


@contextlib.contextmanager
def no_call_stacks() -> Iterator[None]:
    """Paddle stores the Python stack in each op, which takes longer than making the op."""
    before = getattr(sys, "tracebacklimit", None)
    sys.tracebacklimit = 0
    try:
        yield
    finally:
        sys.tracebacklimit = before


def _outputs(program: Program) -> list[Any]:
    values = _flat(_call(program))
    if program.call.is_raw and paddle.framework.in_pir_mode():
        return [value for value in values if not is_for_training(value)]
    return values


def _flat(result: Any) -> list[Any]:
    if isinstance(result, list | tuple):
        return [value for item in result for value in _flat(item)]
    return [] if result is None else [result]


class _Live(Arguments):
    def weight(self, name: str, tensor: Tensor) -> Any:
        # The scope holds the real values: Paddle's `Assign` initializer rejects int64.
        zeros, array = paddle.nn.initializer.Constant(0), self.program.parameters[name]
        attr = paddle.ParamAttr(name, zeros, trainable=False)
        return paddle.static.create_parameter(list(array.shape), tensor.dtype, attr=attr)


def _call(program: Program) -> Any:
    call, arguments = program.call, _Live(program, paddle, legacy=not paddle.framework.in_pir_mode())
    if not call.legacy:
        return arguments.passed_to(resolve(call))
    block, (inputs, attrs, dtype) = paddle.static.default_main_program().global_block(), arguments.by_slot()
    # As Paddle's own wrappers do: an op that does not infer its output's dtype would declare it bool.
    outputs = {slot: block.create_var(dtype=dtype) for slot in call.outputs}
    block.append_op(type=call.function, inputs=inputs, outputs=outputs, attrs=attrs)
    return list(outputs.values())
