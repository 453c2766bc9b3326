"""Reading PIR ops and values."""

import contextlib
import functools
import math
from collections.abc import Collection, Iterable, Iterator
from typing import Any

import numpy as np

from opspec.core.arrays import Array, numpy_dtype
from opspec.core.op_view import SHOWN_ELEMENTS, Operand, OpView
from opspec.core.terms import CUSTOM_OP, Form

_PASS_THROUGH = ("pd_op.cast", "pd_op.reshape", "pd_op.assign")
# Each op that holds a constant, and the attribute that it holds it in.
_LITERALS = {
    "pd_op.full": "value",
    "pd_op.full_int_array": "value",
    "pd_op.assign_value": "values",
    "pd_op.assign_value_": "values",
}
# These are Paddle's names for the results that an op keeps for its backward pass.
_FOR_TRAINING = (
    "xshape",
    "inner_cache",
    "reserve_space",
    "dropout_state_out",
    "saved_mean",
    "saved_variance",
    "mean_out",
    "variance_out",
)
INPUTS = ("pd_op.data", "pd_op.feed")
FETCH = "pd_op.fetch"
WEIGHTS = ("builtin.parameter", "builtin.constant")
# In a copy of a part of a model, this attribute holds the positions of the ops that each stands for.
_POSITIONS = "opspec_positions"


@functools.lru_cache(typed=True)
def dtype_name(dtype: Any) -> str:
    """Return NumPy's name for one of Paddle's dtypes."""
    return str(dtype.name).lower().replace("fp", "float").replace("bf16", "bfloat16")


def layer_of(op: Any) -> str | None:
    """Return the layer that made an op, where the model says."""
    return str(op.str_attr("struct_name")) if op.has_attr("struct_name") else None


def only_carries(op_name: str) -> bool:
    """Say whether such an op passes values on, and computes nothing."""
    return op_name in (*INPUTS, FETCH) or op_name.startswith(("builtin.", "cf."))


def overwrites(op: Any) -> bool:
    """Say whether an op writes its first result over one of its operands."""
    return overwritten_by(op) is not None


def overwritten_by(op: Any) -> Any:
    from paddle.base.libpaddle import pir as ir

    written = ir.get_op_inplace_info(op).get(0) if op.name().endswith("_") and op.num_results() else None
    return None if written is None else op.operand_source(written)


def combined(value: Any) -> list[Any] | None:
    """Return the values that a list operand holds."""
    op = value.get_defining_op()
    return list(op.operands_source()) if op is not None and op.name() == "builtin.combine" else None


def is_for_training(value: Any) -> bool:
    """No model uses such a result in inference, so a converter may leave it out."""
    op = value.get_defining_op()
    if op.name() == "builtin.split":
        return is_for_training(op.operand_source(0))
    names = zip(op.get_output_names(), op.results(), strict=False) if op.name().startswith("pd_op.") else ()
    return any(name in _FOR_TRAINING and result.is_same(value) for name, result in names)


def is_constant(value: Any) -> bool:
    """Say whether the program alone fixes what a value holds."""
    op = value.get_defining_op() if value.initialized() else None
    name = "" if op is None else op.name()
    if op is not None and name in _PASS_THROUGH:
        return -1 not in value.shape and is_constant(op.operand_source(0))
    if op is not None and name == "pd_op.stack":
        parts = combined(op.operand_source(0)) or []
        return bool(parts) and all(map(is_constant, parts))
    return name in _LITERALS


def constant(value: Any) -> Array | None:
    """Return what a value holds, if the program alone fixes it."""
    return _held(value) if is_constant(value) else None


def _held(value: Any) -> Array:
    op, dtype = value.get_defining_op(), dtype_name(value.dtype)
    held: Array
    if op.name() == "pd_op.stack":
        held = np.stack([_held(part) for part in combined(op.operand_source(0)) or []], op.attrs()["axis"])
    elif op.name() in _PASS_THROUGH:
        held = _held(op.operand_source(0)).reshape(value.shape)
    elif op.name() == "pd_op.full":
        held = np.full(op.attrs()["shape"], op.attrs()["value"])
    else:
        held = np.array(op.attrs()[_LITERALS[op.name()]]).reshape(value.shape)
    # NumPy has no float8.
    return held.astype("float32" if dtype.startswith("float8") else numpy_dtype(dtype))


def ops_behind(values: Iterable[Any], given: Collection[int] = ()) -> list[Any]:
    """Return the ops that these values depend on, each after those that feed it.

    The search stops at the values whose ids are `given`.
    """
    found: dict[int, Any] = {}
    # A model is deeper than Python's stack. The flag says that the op's operands have been visited.
    stack = [(value, False) for value in reversed(list(values))]
    while stack:
        value, visited = stack.pop()
        if (
            value.initialized()
            and value.id not in given
            and (op := value.get_defining_op()).id() not in found
        ):
            if visited:
                found[op.id()] = op
            else:
                stack += [(value, True), *((operand, False) for operand in reversed(read_by(op)))]
    return list(found.values())


def every_op(block: Any) -> Iterator[Any]:
    """Yield the ops of a block and of the blocks inside them, in the order of their positions."""
    for op in block.ops:
        yield op
        for inner in op.blocks():
            yield from every_op(inner)


def read_by(op: Any) -> list[Any]:
    """Return an op's operands, and then the values that its inner blocks read from outside it."""
    inside, read = set[int](), list(op.operands_source())
    for block in op.blocks():
        inside |= {value.id for value in block.args()}
        for inner in block.ops:
            read += [value for value in read_by(inner) if value.initialized() and value.id not in inside]
            inside |= {value.id for value in inner.results() if value.initialized()}
    return read


def view(op: Any) -> OpView:
    """Return an op as the teller sees it."""
    # Paddle aborts if it is asked for the names in an `if` or a `while`.
    if op.num_regions():
        return OpView(op.name(), {}, {})
    operands = zip(input_names(op), op.operands_source(), strict=False)
    return OpView(op.name(), {name: _operand(value) for name, value in operands}, attributes(op))


def input_names(op: Any) -> list[str]:
    return [_argument_name(op, name) for name in op.get_input_names()]


def _argument_name(op: Any, name: str) -> str:
    """A custom op declares X or X@VECTOR where its Python function has x."""
    return name.partition("@")[0].lower() if op.name().startswith(CUSTOM_OP) else name


def attributes(op: Any) -> dict[str, Any]:
    """Return an op's attributes as plain data."""
    attrs = op.attrs()
    return {_argument_name(op, name): plain(attrs[name]) for name in op.get_attr_names() if name in attrs}


def _operand(value: Any) -> Operand | list[Operand] | None:
    if not value.initialized():
        return None
    if (items := combined(value)) is not None:
        return [_tensor(item) for item in items]
    if value.is_combine():
        # This list comes whole from one op, such as a split.
        parts = value.type().as_vec_type().as_list()
        return [Operand(dtype_name(part.dtype), list(part.shape), Form.FEED) for part in parts]
    return _tensor(value) if value.is_dense_tensor_type() else None


def _tensor(value: Any) -> Operand:
    op = value.get_defining_op()
    source = "" if op is None else op.name()
    dtype, shape = dtype_name(value.dtype), list(value.shape)
    if source in WEIGHTS:
        return Operand(dtype, shape, Form.PARAMETER)
    if math.prod(shape) > SHOWN_ELEMENTS and is_constant(value):
        return Operand(dtype, shape, Form.LITERAL)
    if (held := constant(value)) is not None:
        # Paddle carries a scalar argument as a `full` of shape [1].
        scalar = source != "pd_op.full_int_array" and source != "pd_op.stack" and held.size == 1
        return Operand(dtype, shape, Form.LITERAL, held.item() if scalar else held.tolist())
    if source == "pd_op.stack" and len(shape) == 1:
        parts = [constant(item) for item in combined(op.operand_source(0)) or []]
        return Operand(dtype, shape, Form.ITEMS, [None if part is None else part.item() for part in parts])
    return Operand(dtype, shape, Form.FEED)


def plain(attr: Any) -> Any:
    if type(attr).__name__ in ("DataType", "VarType"):
        return dtype_name(attr)
    if type(attr).__name__ == "Scalar":
        return plain(attr.value())
    if isinstance(attr, list):
        return list(map(plain, attr))
    return attr if isinstance(attr, bool | int | float | str) else str(attr)


def tag(op: Any, stands_for: Iterable[int]) -> None:
    """It is text, because Paddle passes every attribute to its generic plugin, and cannot write an int64."""
    op.set_str_attr(_POSITIONS, " ".join(map(str, stands_for)))


def positions(ops: Iterable[Any]) -> list[int]:
    return [int(word) for op in ops if op.has_attr(_POSITIONS) for word in op.str_attr(_POSITIONS).split()]


@contextlib.contextmanager
def keeping_tags(program: Any) -> Iterator[None]:
    """An op that this block makes gets the positions of the ops that it has replaced."""

    def makers(op: Any) -> list[Any]:
        return [value.get_defining_op() if value.initialized() else None for value in op.operands_source()]

    ops = program.global_block().ops
    if not positions(ops):
        yield
        return
    before = {op.id(): (positions([op]), [maker and maker.id() for maker in makers(op)]) for op in ops}
    yield
    kept = {op.id(): op for op in program.global_block().ops if op.id() in before}
    for key, op in kept.items():
        for new, old in zip(makers(op), before[key][1], strict=False):
            if new and new.id() not in before and new.name().startswith("pd_op."):
                gone = [old]
                for each in gone:
                    if each in before and each not in kept:
                        gone += [source for source in before[each][1] if source not in gone]
                tag(new, (k for each in gone if each in before and each not in kept for k in before[each][0]))
