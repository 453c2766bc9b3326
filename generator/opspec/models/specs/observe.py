"""Reading a `Use` off an op of a PIR program."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from opspec.core.arrays import Array, shortest
from opspec.core.dtypes import DType
from opspec.core.op_view import Operand
from opspec.core.terms import CUSTOM_OP, Form
from opspec.graph import pir
from opspec.models.specs import bindings
from opspec.models.specs.edges import Element, of_data
from opspec.models.specs.use import Points, Use, UsedAttr, UsedInput, UsedTensor
from opspec.suites.drafts.ranges import exact_range, one_digit

# This gives the arrays that a dense value held at each run point, opt first, or None if they are unknown.
Held = Callable[[Any], Sequence[Array] | None]

# Paddle declares these operands as tensors, but their values decide the shape of the result.
_SIZES = ("start", "end", "stop", "step", "number", "out_size", "scale_tensor")
_SIZE_LIST = "size_tensor"
# The bindings of these take other arguments than they declare: no axis stands for `flatten`.
_FLATTENED_BY_NO_AXIS = ("argmax", "argmin")
_STATISTICS = ("mean", "variance")
# A longer list is data, and no argument.
_LONGEST = 64


class _Obstacle(Exception):
    """No spec can hold the op."""


def observe_all(program: Any) -> list[Use]:
    """Return a use for each op that computes something, from the program alone."""
    return [observe(op, lambda value: None, ()) for op in _computing(program.global_block())]


def observe(op: Any, held: Held, outputs: Sequence[Any] | None = None, worst: Element | None = None) -> Use:
    """An op that no spec can hold gives a use with an `obstacle`.

    `outputs` are the model's outputs that no fetch op reads. If they are not given, any result may be one.
    """
    layer = pir.layer_of(op)
    use = Use(op.name() or "an unknown op", layer)
    try:
        _check(op)
        function = bindings.function_for(op.name())
        arguments = _Operands(op, held, worst).arguments(function)
    except _Obstacle as obstacle:
        return replace(use, obstacle=str(obstacle))
    first, kept, is_custom = op.result(0), _kept(op, outputs), function.startswith(CUSTOM_OP)
    called = function if is_custom else f"paddle._C_ops.{function}"
    return replace(
        use,
        function=function.removeprefix(CUSTOM_OP),
        arguments=arguments,
        call=f"{called}({', '.join(arguments)}){f'[:{kept}]' if kept else ''}",
        pir=function if is_custom else f"pd_op.{function}",
        result=list(first.shape) if first.is_dense_tensor_type() else None,
        ranks_values="indices" in op.get_output_names() or function in _FLATTENED_BY_NO_AXIS,
    )


def _computing(block: Any) -> Iterator[Any]:
    for op in pir.every_op(block):
        is_constant = op.num_results() > 0 and pir.is_constant(op.result(0))
        if not (is_constant or pir.only_carries(op.name())):
            yield op


def _check(op: Any) -> None:
    if op.num_regions():
        raise _Obstacle("it is control flow, and a spec describes one call")
    if not op.name().startswith(("pd_op.", CUSTOM_OP)):
        raise _Obstacle("it is not one of this Paddle's own ops, and no --op-library has it")
    if op.name().startswith("pd_op.assign_value"):
        raise _Obstacle("its attributes are data of the model")
    values = [value for value in [*op.operands_source(), *op.results()] if value.initialized()]
    if not op.num_results() or any(value.is_dense_tensor_array_type() for value in values):
        raise _Obstacle("it does not map dense tensors to dense tensors")


def _kept(op: Any, outputs: Sequence[Any] | None) -> int | None:
    """A converter may leave out the last results if the model does not need them, such as a norm's mean."""

    def is_needed(name: str, value: Any) -> bool:
        is_output = name not in _STATISTICS if outputs is None else any(map(value.is_same, outputs))
        return is_output or not value.use_empty()

    results = zip(op.get_output_names(), op.results(), op.get_output_intermediate_status(), strict=False)
    shown = {name: value for name, value, is_hidden in results if not is_hidden}
    returned = list(shown.values())
    last = max((k for k, result in enumerate(shown.items()) if is_needed(*result)), default=0)
    if all(map(pir.is_for_training, returned[last + 1 :])):
        return None
    return sum(len(_parts(value)) if value.is_combine() else 1 for value in returned[: last + 1])


def _parts(value: Any) -> list[Any]:
    return list(value.type().as_vec_type().as_list())


class _Operands:
    """The operands of one op, with what they held."""

    def __init__(self, op: Any, held: Held, worst: Element | None) -> None:
        self.view, self.held, self.worst = pir.view(op), held, worst
        self.values = dict(zip(pir.input_names(op), op.operands_source(), strict=False))
        self.kinds: dict[str, str] = {}

    def arguments(self, function: str) -> dict[str, UsedInput | UsedAttr]:
        self.kinds = dict(bindings.parameters(function, list(self.values), list(self.view.attrs)))
        found = {name: self._argument(name, kind) for name, kind in self.kinds.items()}
        if function in _FLATTENED_BY_NO_AXIS and found.pop("flatten") == UsedAttr(Points.still(True)):
            found["axis"] = UsedAttr(Points.still(None))
        return found

    def _argument(self, name: str, kind: str) -> UsedInput | UsedAttr:
        if name not in self.values:
            return UsedAttr(Points.still(self._attribute(name, kind)))
        if self._is_data(name):
            tensors = (self._tensor(name, *item) for item in self._items(name))
            return UsedInput(tuple(tensors), isinstance(self.view.operands[name], list))
        return self._carried(name, kind) if self._items(name) else UsedAttr(Points.still(None))

    def _is_data(self, name: str) -> bool:
        return "Tensor" in self.kinds.get(name, "") and name not in _SIZES

    def _attribute(self, name: str, kind: str) -> Any:
        if name == "place":
            return "cpu"
        if name not in self.view.attrs:
            raise _Obstacle(f"it lacks the attribute {name}, which this Paddle's op has")
        value = self.view.attrs[name]
        if isinstance(value, list) and len(value) > _LONGEST:
            raise _Obstacle(f"its attribute {name} is data of the model")
        if value == "undefined":
            return None
        return value if "double" in kind or "Scalar" in kind else shortest(value)

    def _items(self, name: str) -> list[tuple[Operand, Any]]:
        """Return each tensor of an operand with its value. A list that one op makes whole has no values."""
        shown, value = self.view.operands[name], self.values[name]
        if isinstance(shown, list):
            return list(zip(shown, pir.combined(value) or [None] * len(shown), strict=True))
        if shown is None and value.initialized():
            raise _Obstacle(f"its operand {name} is not a dense tensor")
        return [] if shown is None else [(shown, value)]

    def _arrays(self, shown: Operand, value: Any) -> Sequence[Array] | None:
        if shown.form is Form.LITERAL:
            return [pir.constant(value)]  # type: ignore[list-item]
        return None if value is None else self.held(value)

    @functools.cached_property
    def _points(self) -> Points:
        """These are the indices of the run points that serve as min, opt and max.

        Each op has its own, since an operand may shrink as the model's input grows.
        """
        seen = [
            (self._is_data(name), arrays)
            for name in self.values
            for item in self._items(name)
            if (arrays := self._arrays(*item))
        ]
        points = range(max((len(arrays) for _, arrays in seen), default=1))
        axes = [[n for _, arrays in seen for n in _at(arrays, k).shape] for k in points]
        sizes = [
            sum(_at(a, k).size if is_data else abs(_at(a, k)).sum() for is_data, a in seen) for k in points
        ]
        below = [k for k in points if all(a <= b for a, b in zip(axes[k], axes[0], strict=False))]
        above = [k for k in points if all(a >= b for a, b in zip(axes[k], axes[0], strict=False))]
        return Points(min(below, key=sizes.__getitem__), 0, max(above, key=sizes.__getitem__))

    def _tensor(self, name: str, shown: Operand, value: Any) -> UsedTensor:
        if shown.dtype not in list(DType):
            raise _Obstacle(f"its operand {name} is of {shown.dtype}, which no spec can name")
        form = Form.PARAMETER if shown.form in (Form.PARAMETER, Form.LITERAL) else Form.FEED
        tensor = UsedTensor(shown.dtype, form, Points.still(shown.shape))
        if not (arrays := self._arrays(shown, value)):
            return replace(tensor, size=Points.still(None)) if name == _SIZE_LIST else tensor
        kept = [_at(arrays, k) for k in self._points]
        tensor = replace(tensor, shapes=Points(*(list(array.shape) for array in kept)))
        if name == _SIZE_LIST:
            return replace(tensor, size=Points(*(array.item() for array in kept)))
        if shown.form is Form.LITERAL and value.get_defining_op().name() == "pd_op.full":
            # Its one number is an argument, such as an exponent, and is written in the program.
            found = exact_range(arrays)
            return replace(tensor, range=found and (shortest(found[0]), shortest(found[1])))
        # An index must fit the smallest of the tensors that it points into.
        is_index = "int" in shown.dtype and self._others_move(name)
        return of_data(tensor, kept[:1] if is_index else arrays, self.worst)

    def _others_move(self, name: str) -> bool:
        others = [other for other in self.values if other != name and self._is_data(other)]
        seen = (self._arrays(*item) or () for other in others for item in self._items(other))
        return any(len({array.shape for array in arrays}) > 1 for arrays in seen)

    def _carried(self, name: str, kind: str) -> UsedAttr:
        """Return an operand that stands for a number or for a list of numbers."""
        items = self._items(name)
        shown = items[0][0]
        values = [[n for item in items for n in self._numbers(name, *item, k)] for k in self._points]
        is_list = "IntArray" in kind or len(values[0]) != 1
        points = Points(*(numbers if is_list else numbers[0] for numbers in values))
        if all(operand.form is Form.LITERAL for operand, _ in items):
            return UsedAttr(points, Form.CONSTANT, shown.dtype) if name in _SIZES else UsedAttr(points)
        # A spec's `items` has one fed number, the first. A list with others is fed whole.
        has_items = (
            shown.form is Form.ITEMS and is_list and name not in _SIZES and None not in shown.value[1:]
        )
        return UsedAttr(points, Form.ITEMS if has_items else Form.FEED, shown.dtype)

    def _numbers(self, name: str, shown: Operand, value: Any, point: int) -> list[Any]:
        arrays = self._arrays(shown, value)
        count = _at(arrays, point).size if arrays else math.prod(shown.shape)
        if count > _LONGEST or (not arrays and -1 in shown.shape):
            raise _Obstacle(f"its operand {name} is no short list of known length")
        if not arrays:
            return list(shown.value or [None] * count)
        numbers: list[Any] = _at(arrays, point).ravel().tolist()
        if shown.form is Form.LITERAL:
            return list(shortest(numbers)) if shown.dtype == "float32" else numbers
        # A float that is fed may be a weight, such as a learned scale. A size is none.
        return [one_digit(n) if isinstance(n, float) and name not in _SIZES else n for n in numbers]


def _at(arrays: Sequence[Array], point: int) -> Array:
    """One array serves every run point, as a constant's does."""
    return arrays[min(point, len(arrays) - 1)]
