"""Ops that cut one tensor into several."""

from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Numbers, Size, Value, numbers
from opspec.tensorrt.converters.sizes import equal, select


@defines("split")
def split(x: Value, sections: Numbers, axis: Value) -> list[Value]:
    at = axis.known().item()
    sizes = numbers(sections)
    # One section may be -1, which means the rest. The sum includes that -1, so this is one more than the
    # rest.
    spare = x.size(at) - sum(sizes)
    return _cut(x, at, [size + select(equal(size, -1), spare, 0) for size in sizes])


@defines("split_with_num")
def split_with_num(x: Value, num: int, axis: Value) -> list[Value]:
    at = axis.known().item()
    return _cut(x, at, [x.size(at) // num] * num)


@defines("unbind")
def unbind(input: Value, axis: int) -> list[Value]:
    return [input.take(index, axis) for index in range(input.dims[axis])]


@defines("unstack")
def unstack(x: Value, axis: int) -> list[Value]:
    return unbind(x, axis)


def _cut(x: Value, axis: int, sizes: list[Size]) -> list[Value]:
    return [x.narrow(axis, sum(sizes[:index]), size) for index, size in enumerate(sizes)]
