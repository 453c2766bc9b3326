"""Sums of products in Einstein's notation."""

from opspec.tensorrt.converters.diagonals import diagonal_of
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.converters.shaping import broadcast, common_size

# An operand, and a letter for each of its axes.
_Term = tuple[Value, str]


@defines("einsum")
def einsum(x: list[Value], equation: str) -> Value:
    """TensorRT's layer takes no letter twice in an operand, and does not broadcast."""
    given, result = equation.split("->")
    terms = [_without_repeats(*term) for term in zip(x, given.split(","), strict=True)]
    sizes = {
        letter: common_size([item.size(labels.index(letter)) for item, labels in terms if letter in labels])
        for letter in given.replace(",", "")
    }
    operands = [
        broadcast(item, [sizes[letter] for letter in labels]) if labels else item for item, labels in terms
    ]
    plain = ",".join(labels for _, labels in terms) + "->" + result
    return x[0].out(x[0].network.add_einsum([item.tensor for item in operands], plain))


def _without_repeats(x: Value, labels: str) -> _Term:
    """A letter that comes twice takes a diagonal."""
    for first, letter in enumerate(labels):
        if (second := labels.find(letter, first + 1)) >= 0:
            others = [axis for axis in range(x.rank) if axis not in (first, second)]
            diagonal = diagonal_of(x.transpose([*others, first, second]))
            return _without_repeats(diagonal, "".join(labels[axis] for axis in others) + letter)
    return x, labels
