"""The shapes that `ranks` and `broadcasts_with` stand for."""

from opspec.core import limits
from opspec.core.case import NO_STRESS, Stress
from opspec.core.expression.scope import Scope
from opspec.spec.model import Dim, Spec

# Each axis is a size, a dim's name, or (input, axis) for a size shared with another input.
Pattern = tuple[int | str | tuple[str, int], ...]

RANK_VARIANTS = ("dynamic", "with a 1")
BROADCASTS = ("equal", "0-D", "lower", "higher", "ones", "wider")


def all_dims(spec: Spec, stress: Stress = NO_STRESS) -> dict[str, Dim]:
    """Return the declared dims, and then those that inputs bring with them."""
    dims = dict(spec.dims)
    for name, argument in spec.arguments.items():
        if "shape" in argument.domains:
            dims |= {f"{name}#{axis}": Dim(1, 3 + axis, 5 + axis - (axis > 3)) for axis in range(limits.RANK)}
            dims[f"{name}#own"] = Dim(1, 2, 3)
    dims |= spec.dims
    if stress.dim in dims:
        # It still moves, so that one engine meets a round size and those beside it.
        size, moves = stress.real_size, dims[stress.dim].min < dims[stress.dim].max
        dims[stress.dim] = Dim(max(size - 8, 1), size, size + 1) if moves else Dim(size, size, size)
    return dims


def ranked(name: str, rank: int) -> dict[str, Pattern]:
    axes = tuple(f"{name}#{axis}" for axis in range(rank))
    # The axis of size 1 is the last for an even rank, and an inner one for an odd rank. Every run at min has
    # a leading 1.
    one = rank // 2 if rank % 2 else rank - 1
    return {"dynamic": axes} | ({"with a 1": (*axes[:one], 1, *axes[one + 1 :])} if rank else {})


def broadcasting(name: str, other: str, shape: list[int]) -> dict[str, Pattern]:
    """Return shapes for `name` that broadcast with the other input's, from either side."""
    rank, extra_axis = len(shape), f"{name}#own"
    shared: Pattern = tuple((other, axis) for axis in range(rank))
    variants: list[Pattern] = [
        shared,
        (),
        shared[1:],
        (extra_axis, *shared) if rank < limits.RANK else shared,
        tuple(1 if (rank - axis) % 2 else size for axis, size in enumerate(shared)),
        tuple(extra_axis if shape[axis] == 1 else size for axis, size in enumerate(shared)),
    ]
    named = zip(BROADCASTS, variants, strict=True)
    return {label: axes for k, (label, axes) in enumerate(named) if axes not in variants[:k]}


def sizes(pattern: Pattern, scope: Scope) -> list[int]:
    def size(axis: int | str | tuple[str, int]) -> int:
        if isinstance(axis, tuple):
            return int(scope[f"{axis[0]}.shape"][axis[1]])
        return axis if isinstance(axis, int) else scope[axis]

    return list(map(size, pattern))
