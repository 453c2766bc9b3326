"""A part of a model: some of its ops, which can be copied into a program of their own."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from opspec.graph.saved.nodes import Key, Model


@dataclass(frozen=True)
class Part:
    # The positions of its ops and their plumbing, in order.
    ops: tuple[int, ...]
    # Its ops read these values as inputs, even one that it also computes as an output.
    fed: tuple[Key, ...]
    weights: tuple[Key, ...]
    outputs: tuple[Key, ...]

    def within(self, model: Model) -> list[int]:
        """Return the positions of its ops and of those in their blocks, in the order that a copy has."""
        return [inner for op in self.ops for inner in (op, *model.nodes[op].inner)]


def computing(model: Model, outputs: Iterable[Key], cut: Callable[[int], bool]) -> Part:
    """Return the part that computes these values. The results of the ops that `cut` picks are fed to it."""
    outputs = tuple(outputs)
    ops, fed, weights = set[int](), set[Key](), set[Key]()
    waiting = [(key, True) for key in outputs]
    while waiting:
        key, is_output = waiting.pop()
        maker = model.maker(key) if key in model.tensors and not is_output else None
        if model.is_given(key) or (maker is not None and cut(maker)):
            fed.add(key)
            continue
        if key in model.weights:
            weights.add(key)
        if key.position >= 0 and key.position not in ops:
            ops.add(key.position)
            waiting += [(operand, False) for operand in model.nodes[key.position].operands]
    return Part(tuple(sorted(ops)), tuple(sorted(fed)), tuple(sorted(weights)), outputs)


def leaving(model: Model, ops: Collection[int]) -> list[Key]:
    """Return the results of these ops that the rest of the model uses."""
    return [key for key in model.results(sorted(ops)) if any(op not in ops for op in model.readers[key])]


def whole(model: Model) -> Part:
    """It has every input of the model, even one that nothing reads."""
    part = computing(model, model.outputs, lambda _: False)
    return Part(part.ops, tuple(model.inputs.values()), part.weights, part.outputs)
