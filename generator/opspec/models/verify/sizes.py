"""Deciding the sizes of drawn inputs, from --shape and from the model's inference.yml."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from opspec.core.errors import OpspecError
from opspec.graph.saved.nodes import TensorType
from opspec.models.verify import shapes, shipped
from opspec.models.verify.shapes import Shape
from opspec.models.verify.shipped import Shipped

_BUILT = "Each engine that reads only the model's inputs was built for them."
_NOT_BUILT = "Nothing was tried at them."


@dataclass(frozen=True)
class Sizes:
    # By the name of each run point, the shape of each input.
    points: dict[str, dict[str, Shape]] = field(default_factory=dict)
    shipped: Shipped = field(default_factory=Shipped)
    # The largest shapes, if an engine is built for them though they are too large to run.
    largest: Mapping[str, Shape] = field(default_factory=dict)
    notes: Sequence[str] = ()


def choose(model: Path, texts: Sequence[str], inputs: Mapping[str, TensorType], builds: bool) -> Sizes:
    """`builds` says whether the target can build for shapes that it does not run."""
    given, path = shapes.parse(texts, inputs), model.with_name(shipped.FILE)
    try:
        found = shipped.read(path, inputs)
    except OpspecError as error:
        if any(name not in given and -1 in tensor.shape for name, tensor in inputs.items()):
            raise OpspecError(f"{error}. Download it again, or give the shapes with --shape") from None
        return Sizes(shapes.run_points(given, inputs), notes=[f"{error}. So it was not used."])
    taken = found.beside(given)
    fitting = shipped.that_fit(taken)
    points = shapes.run_points(given | fitting, inputs)
    used = [
        f"the {what} of {', '.join(names)}"
        for what, names in [("shapes", taken), ("values", found.values)]
        if names
    ]
    notes = [f"{path} gave {' and '.join(used)}."] if used else []
    if fitting == taken:
        return Sizes(points, found, notes=notes)
    largest = {**points["opt"], **{name: high for name, (*_, high) in (given | taken).items()}}
    cut = ", ".join(f"{name} {list(largest[name])}" for name in taken if fitting[name] != taken[name])
    notes.append(f"Its largest shapes ({cut}) are too large to run here. {_BUILT if builds else _NOT_BUILT}")
    return Sizes(points, found, largest if builds else {}, [" ".join(notes)])
