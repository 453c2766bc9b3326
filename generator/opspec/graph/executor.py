"""Running a program on Paddle's static executor, on the CPU. Importing this module sets Paddle up."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import paddle

from opspec.core.arrays import Array, Feed, Lod, Outputs, lod_of, tensor_names
from opspec.core.dtypes import DType
from opspec.core.terms import ProgramFormat
from opspec.graph import dequantize
from opspec.graph.pir import dtype_name

paddle.enable_static()
# Paddle's signal handler can itself abort, and then sleeps for ever: a crash would look like a hang.
paddle.disable_signal_handler()
# Otherwise each error starts with the Python stack that built the op.
paddle.set_flags({"FLAGS_call_stack_level": 0})

_NOT_IN_NUMPY = {dtype.value: dtype for dtype in DType if not dtype.is_in_numpy}


def run(
    program: Any,
    format: ProgramFormat,
    outputs: Sequence[Any],
    feeds: Sequence[Feed],
    scope: Any,
    is_reference: bool = True,
) -> Outputs:
    """A reference must be right even where Paddle's executor is not. A target gets the executor as it is."""
    with prepared(program, format, outputs, scope, is_reference) as on:
        return list(map(on, feeds))


@contextlib.contextmanager
def prepared(
    program: Any, format: ProgramFormat, outputs: Sequence[Any], scope: Any, is_reference: bool = True
) -> Iterator[Callable[[Feed], list[Array]]]:
    """Give a function that runs one feed. Its first call also orders the ops, which is slow for many."""
    with using(format), no_call_stacks():
        if is_reference and format is ProgramFormat.PIR:
            program, outputs = dequantize.by_formula(program, outputs)
        executor = paddle.static.Executor(paddle.CPUPlace())

    def on(feed: Feed) -> list[Array]:
        given = {name: _fed(feed[name], lod_of(feed, name)) for name in tensor_names(feed)}
        with using(format), no_call_stacks():
            # Paddle itself refuses to make an array of a tensor that carries a LoD.
            tensors = executor.run(program, given, list(outputs), scope=scope, return_numpy=False)
            return [from_paddle(np.array(t), value) for t, value in zip(tensors, outputs, strict=True)]

    try:
        yield on
    finally:
        # Paddle does not clear this cache. It is in a cycle, and holds all the values of the last run.
        if format is ProgramFormat.PIR:
            executor._executor_cache._get_cached_program_and_executor_pir_mode.cache_clear()


def _fed(array: Array, lod: Lod) -> Any:
    if not lod:
        return to_paddle(array)
    tensor = paddle.base.core.DenseTensor()
    tensor.set(to_paddle(array), paddle.CPUPlace())
    tensor.set_lod(lod)
    return tensor


def scope_of(weights: Mapping[str, Array]) -> Any:
    scope = paddle.static.Scope()
    for name, array in weights.items():
        scope.var(name).get_tensor().set(to_paddle(array), paddle.CPUPlace())
    return scope


def empty(scope: Any) -> None:
    """Paddle keeps every scope until the process ends, with all that is in it."""
    scope.erase(scope.local_var_names())


def to_paddle(array: Array) -> Array:
    dtype = DType.of(array.dtype)
    return array if dtype is None or dtype.is_in_numpy else array.view(f"u{array.itemsize}")


def from_paddle(array: Array, value: Any) -> Array:
    """`value` is the program's value that the array came from, which says what the bits mean."""
    dtype = _NOT_IN_NUMPY.get(dtype_name(value.dtype)) if array.dtype.kind == "u" else None
    return np.asarray(array).view(dtype.numpy) if dtype else array


def using(format: ProgramFormat) -> contextlib.AbstractContextManager[Any]:
    """Inside this block, Paddle writes and runs programs of the format."""
    return paddle.pir_utils.OldIrGuard() if format is ProgramFormat.LEGACY else contextlib.nullcontext()


@contextlib.contextmanager
def no_call_stacks() -> Iterator[None]:
    """Paddle stores the Python stack in each op, which takes longer than making the op."""
    before = getattr(sys, "tracebacklimit", None)
    sys.tracebacklimit = 0
    try:
        yield
    finally:
        sys.tracebacklimit = before
