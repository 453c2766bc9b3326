"""The calls of a drawn graph, as the text of a chain."""

import ast
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from opspec.core.case import Attr, Tensor
from opspec.core.terms import Form
from opspec.suites.explore.graph import GraphOp


def chain(
    ops: Sequence[GraphOp], returned: Sequence[str], after: Callable[[str], str | None] | None = None
) -> str:
    """`after` takes the name of each result, and may give a statement that changes it."""
    if ops[0].stands_alone:
        return ops[0].spec.operator.call
    lines: list[str] = []
    for op in ops:
        lines += _statements(op)
        lines += filter(None, map(after, op.results)) if after else ()
    return "\n".join([*lines, f"return {returned[0] if len(returned) == 1 else _list(returned)}"])


def is_written_out(attr: Attr) -> bool:
    """A chain holds a literal itself, unless Python has no way to write it."""
    items = attr.value if isinstance(attr.value, list) else [attr.value]
    return attr.form is Form.LITERAL and all(math.isfinite(n) for n in items if isinstance(n, float))


def _statements(op: GraphOp) -> Iterator[str]:
    call, given, whole = op.call, _arguments(op), f"result_{op.number}"
    if call.chain:
        yield from _inlined(op, given, whole)
    elif call.positional is None:
        yield f"{whole} = {call.function}({', '.join(f'{name}={text}' for name, text in given.items())})"
    else:
        yield f"{whole} = {call.function}({', '.join(given.get(name, 'None') for name in call.positional)})"
    yield from (
        f"{name} = {whole}{where}" for name, where in zip(op.results, op.subscripts, strict=True) if where
    )


def _arguments(op: GraphOp) -> dict[str, str]:
    inputs = {
        name: op.name_of(name)
        if isinstance(given, Tensor)
        else _list([op.name_of(name, k) for k in range(len(given))])
        for name, given in op.case.inputs.items()
    }
    attrs = op.case.attrs.items()
    return inputs | {
        name: repr(attr.value) if is_written_out(attr) else op.name_of(name) for name, attr in attrs
    }


def _inlined(op: GraphOp, given: dict[str, str], whole: str) -> Iterator[str]:
    """The spec's call is a chain itself. Each of its names gets the op's number."""
    tree: Any = ast.parse(op.spec.operator.call)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id != "paddle":
            node.id = f"{node.id}_in_{op.number}"
    yield from (f"{name}_in_{op.number} = {given.get(name, 'None')}" for name in op.call.arguments or ())
    yield from (ast.unparse(step) for step in tree.body[:-1])
    yield f"{whole} = {ast.unparse(tree.body[-1].value)}"


def _list(names: Sequence[str]) -> str:
    return f"[{', '.join(names)}]"
