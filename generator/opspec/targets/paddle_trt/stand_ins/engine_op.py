"""The stand-in for running Paddle's engine op, which is C++. It follows the source of January 2025."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import paddle

from opspec.core.arrays import Array, Feed, Outputs
from opspec.core.outcome import Failure, Stage
from opspec.core.terms import ProgramFormat
from opspec.graph import executor, pir
from opspec.graph.subprogram import subprogram
from opspec.targets.paddle_trt.config import ENGINE_OP
from opspec.targets.paddle_trt.stand_ins import builder, fusion
from opspec.tensorrt.library import to_numpy

_INDEX = "opspec_engine"
# The op carries these in 32 bits, unless the engine has them in 64.
_NARROW = {"int64": "int32", "float64": "float32"}

_real_make = paddle._C_ops.tensorrt_engine
_real_run = paddle.static.Executor.run


@dataclass(frozen=True)
class _EngineOp:
    """The arguments of an engine op. Paddle cannot give its attributes back to Python."""

    params: Any
    # An empty name stands for a value that the engine does not take or give.
    input_names: Sequence[str]
    output_names: Sequence[str]
    output_shapes: Sequence[Sequence[int]]
    output_dtypes: Sequence[Any]

    def run(self, feeds: Sequence[Feed]) -> dict[int, list[Array]]:
        """Return, by the index of each output, its array for each feed."""
        engine = builder.deserialize(Path(self.params.engine_serialized_data).read_bytes())
        network = engine.network.definition
        inputs = {tensor.name: tensor for tensor in map(network.get_input, range(network.num_inputs))}
        results = engine.run(
            [
                {name: self._bound(_named(name, inputs), array) for name, array in feed.items()}
                for feed in feeds
            ]
        )
        return {
            index: [self._delivered(index, _named(name, result)) for result in results]
            for index, name in enumerate(self.output_names)
            if name
        }

    def _bound(self, tensor: Any, array: Array) -> Array:
        if array.size == 0:
            raise empty_input()
        if not tensor.is_shape_tensor:
            low, high = (_named(tensor.name, shapes) for shapes in self._profile)
            if not all(a <= size <= b for a, size, b in zip(low, array.shape, high, strict=False)):
                raise _refusal(f"the shape {list(array.shape)} is not between {low} and {high}")
        dtype = to_numpy(tensor.dtype)
        if dtype.name not in (array.dtype.name, _NARROW.get(array.dtype.name)):
            raise _refusal(f"the engine takes {dtype}, and the input is {array.dtype}")
        return np.atleast_1d(array.astype(dtype))

    @functools.cached_property
    def _profile(self) -> tuple[Any, Any]:
        return self.params.min_input_shape, self.params.max_input_shape

    def _delivered(self, index: int, array: Array) -> Array:
        """Remove trailing ones down to the declared rank, and restore 64 bits."""
        shape = list(array.shape)
        while shape[-1:] == [1] and len(shape) != len(self.output_shapes[index]):
            shape.pop()
        declared = pir.dtype_name(self.output_dtypes[index])
        return array.reshape(shape).astype(
            declared if _NARROW.get(declared) == array.dtype.name else array.dtype
        )


_made: list[_EngineOp] = []


def forget() -> None:
    _made.clear()


def make(inputs: Sequence[Any], *arguments: Any) -> Any:
    """Add the real op to the program, and remember its arguments."""
    results = _real_make(inputs, *arguments)
    op = results[0].get_defining_op().operand_source(0).get_defining_op()
    op.set_int_attr(_INDEX, len(_made))
    _made.append(_EngineOp(*arguments[:5]))
    return results


def run(program: Any, outputs: Sequence[Any], feeds: Sequence[Feed], scope: Any) -> Outputs:
    """Run the engines of a converted program in order, and let Paddle compute what lies between them."""
    ops = program.global_block().ops
    # By the id of a value, its array for each feed.
    known = {
        op.result(0).id: [feed[op.attrs()["name"]] for feed in feeds]
        for op in ops
        if op.name() == "pd_op.data"
    }

    def arrays_of(values: Sequence[Any]) -> Outputs:
        if missing := [value for value in values if value.id not in known]:
            part = subprogram(missing, given=known)
            given = [
                {name: known[value.id][k] for name, value in part.inputs.items()} for k in range(len(feeds))
            ]
            results = executor.run(
                part.program, ProgramFormat.PIR, part.outputs, given, scope, is_reference=False
            )
            known.update({value.id: [arrays[k] for arrays in results] for k, value in enumerate(missing)})
        return [[known[value.id][k] for value in values] for k in range(len(feeds))]

    for op in (op for op in ops if op.name() == ENGINE_OP):
        made = _made[op.int_attr(_INDEX)]
        inputs = dict(zip(made.input_names, pir.combined(op.operand_source(0)) or [], strict=True))
        inputs.pop("", None)
        given = made.run(
            [dict(zip(inputs, arrays, strict=True)) for arrays in arrays_of(list(inputs.values()))]
        )
        [split] = op.result(0).all_used_ops()
        for index, value in enumerate(split.results()):
            if index in given:
                known[value.id] = given[index]
            elif not value.use_empty():
                raise Failure(Stage.MISMATCH, "a converter left out an output")
    return arrays_of(outputs)


def executor_run(
    self: Any, program: Any = None, feed: Any = None, fetch_list: Any = None, **more: Any
) -> Any:
    """This takes the place of `Executor.run`."""
    if isinstance(program, paddle.pir.Program):
        if any(op.name() == ENGINE_OP for op in program.global_block().ops):
            outputs = [
                value for item in fetch_list or () for value in (item if isinstance(item, list) else [item])
            ]
            scope = more.get("scope") or paddle.static.global_scope()
            with paddle.pir_utils.IrGuard():
                return run(program, outputs or fetched(program), [feed or {}], scope)[0]
        fusion.take_apart(program)
    return _real_run(self, program, feed, fetch_list, **more)


def fetched(program: Any) -> list[Any]:
    fetches = [op for op in program.global_block().ops if op.name() == "pd_op.fetch"]
    return [op.operand_source(0) for op in sorted(fetches, key=lambda op: op.attrs()["col"])]


def empty_input() -> Failure:
    return Failure(Stage.DECLINED, "Paddle's engine op refuses an input with no elements")


def _named(name: str, things: Mapping[str, Any]) -> Any:
    if name not in things:
        raise _refusal(f"the engine has no tensor named {name}")
    return things[name]


def _refusal(why: str) -> Failure:
    return Failure(Stage.CRASH, f"Paddle's engine op raises: {why}")
