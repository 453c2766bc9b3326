"""Reading a `Use` off an op of a legacy program. The call that it gives names the op's own slots."""

from collections.abc import Callable, Sequence

from opspec.core.arrays import Array, shortest
from opspec.core.terms import Form
from opspec.graph.saved.legacy_model import LegacyModel
from opspec.graph.saved.nodes import Key, Model
from opspec.models.specs.edges import Element, of_data
from opspec.models.specs.use import Points, Use, UsedAttr, UsedInput, UsedTensor

# This gives the arrays that a value held at each run point, opt first, or None if they are unknown.
Held = Callable[[Key], Sequence[Array] | None]


def observe_legacy(opened: LegacyModel, position: int, pir: str, held: Held, worst: Element | None) -> Use:
    """`pir` is the op that Paddle translates it to."""
    model, node = opened.model, opened.model.nodes[position]
    inputs, outputs = opened.slots(position)
    attrs = {name: value for name, value in node.view.attrs.items() if value != []} if node.view else {}
    # A slot and an attribute may differ only in case, as Scale and scale do.
    lowered = {slot: slot.lower() for slot in inputs if inputs[slot]}
    names = {slot: f"{name}_tensor" if name in attrs else name for slot, name in lowered.items()}
    keys = [key for slot in names for key in inputs[slot]]
    if not set(keys) <= model.tensors.keys():
        return Use(node.name, node.layer, obstacle="it does not map dense tensors to dense tensors")
    points = _points([arrays for key in keys if (arrays := held(key))])
    arguments: dict[str, UsedInput | UsedAttr] = {
        name: UsedInput(
            tuple(_tensor(model, k, held(k), points, worst) for k in inputs[slot]), len(inputs[slot]) > 1
        )
        for slot, name in names.items()
    }
    arguments |= {name: UsedAttr(Points.still(shortest(value))) for name, value in attrs.items()}
    passed = ", ".join(f"{slot}={name}" for slot, name in [*names.items(), *zip(attrs, attrs, strict=True)])
    used = [slot for slot, results in outputs.items() if any(key in model.readers for key in results)]
    # A converter may need an output that nothing reads, so each is declared, but only these are compared.
    declared = [slot for slot, results in outputs.items() if results] + opened.needed_outputs(position)
    unused = [slot for slot in dict.fromkeys(declared) if slot not in used]
    kept = f" [:{len(used)}]" if unused else ""
    call = f"legacy.{node.name}({passed}) -> {', '.join(used + unused)}{kept}"
    return Use(node.name, node.layer, function=node.name, call=call, pir=pir, arguments=arguments)


def _points(seen: Sequence[Sequence[Array]]) -> Points:
    """Return the indices of the run points that serve as min, opt and max."""
    moving = [arrays for arrays in seen if len(arrays) > 1]
    sizes = [sum(array.size for array in arrays) for arrays in zip(*moving, strict=True)] or [0]
    return Points(sizes.index(min(sizes)), 0, sizes.index(max(sizes)))


def _tensor(
    model: Model, key: Key, arrays: Sequence[Array] | None, points: Points, worst: Element | None
) -> UsedTensor:
    dtype, declared = model.tensors[key]
    maker = model.maker(key)
    is_fed = model.is_given(key) or (maker is not None and not model.nodes[maker].from_weights)
    form = Form.FEED if is_fed else Form.PARAMETER
    if not arrays:
        return UsedTensor(dtype, form, Points.still(list(declared)))
    shapes = Points(*(list(arrays[point % len(arrays)].shape) for point in points))
    return of_data(UsedTensor(dtype, form, shapes), arrays, worst)
