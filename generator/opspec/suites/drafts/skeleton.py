"""A spec to fill in by hand, for a function on which nothing that was tried runs."""

from collections.abc import Sequence

from opspec.core.templates import render
from opspec.graph.cases.signature import GpuOp, Parameter
from opspec.suites.drafts import guesses
from opspec.suites.drafts.draft import Draft

_BLANK = "TODO"


def skeleton(blank: Draft, parameters: Sequence[Parameter]) -> str:
    by_position = any(parameter.variadic for parameter in parameters)
    names = ", ".join(parameter.name for parameter in parameters)
    inputs, attrs = [], []
    for parameter in parameters:
        optional = {} if parameter.required or parameter.variadic else {"optional": True}
        if guesses.is_input(parameter) or parameter.variadic:
            count = {"count": _BLANK} if guesses.is_list(parameter) else {}
            inputs.append(
                (parameter.name, count | {"dtype": _BLANK, "shape": _BLANK} | optional, _hint(parameter))
            )
        else:
            attrs.append((parameter.name, {"values": [_BLANK]} | optional, _hint(parameter)))
    call = f"{blank.call}({names})" if by_position else blank.call
    return render(
        "skeleton.yaml.j2",
        op=blank.op,
        call=call,
        blank=_BLANK,
        inputs=inputs,
        attrs=attrs,
        has_no_kernel=False,
    )


def gpu_skeleton(op: GpuOp) -> str:
    inputs = [(name, {"dtype": _BLANK, "shape": _BLANK}, "") for name in op.inputs]
    attrs = [(name, {"values": [_BLANK]}, "") for name in op.attrs]
    names = {"op": op.name, "call": op.call, "blank": _BLANK, "has_no_kernel": True}
    return render("skeleton.yaml.j2", inputs=inputs, attrs=attrs, **names)


def _hint(parameter: Parameter) -> str:
    """Return the parameter as its signature shows it."""
    annotation = f": {parameter.annotation}" if parameter.annotation else ""
    default = "" if parameter.default is None else f" = {parameter.default!r}"
    return f"{'*' if parameter.variadic else ''}{parameter.name}{annotation}{default}"
