"""Finding mistakes in an expression that Python would run with no error."""

import ast
from collections.abc import Iterator, Sequence

from opspec.core.dtypes import DType
from opspec.core.errors import suggest
from opspec.core.expression.compiler import parse
from opspec.core.terms import CASE_PRECISIONS, DataKind, Form, Mode, Neighbours

# An expression writes these in quotes.
WORDS = (*DType, *Form, *Mode, *CASE_PRECISIONS)
_SETTINGS: dict[str, Sequence[str]] = {
    "case.mode": list(Mode),
    "case.precision": CASE_PRECISIONS,
    "case.data": list(DataKind),
    "case.neighbours": list(Neighbours),
}


def mistakes(text: str) -> Iterator[str]:
    tree = parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            yield from _misspellings([node.left, *node.comparators])
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            yield from _flags_as_truth(node.operand)
        elif isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And):
            yield from (found for operand in node.values for found in _flags_as_truth(operand))


def condition_mistakes(text: str) -> Iterator[str]:
    """Return the mistakes in an expression that is used as a condition."""
    return _flags_as_truth(parse(text))


def _misspellings(operands: list[ast.expr]) -> Iterator[str]:
    items = [
        item
        for operand in operands
        for item in (operand.elts if isinstance(operand, ast.List | ast.Tuple) else [operand])
    ]
    words = [item.value for item in items if isinstance(item, ast.Constant) and isinstance(item.value, str)]
    for name in (ast.unparse(operand) for operand in operands if isinstance(operand, ast.Attribute)):
        choices = _words_of(name)
        for word in words:
            # A part of a word is no mistake: 'int' in x.dtype.
            is_part = isinstance(operands[0], ast.Constant)
            if choices and not any(word == choice or (is_part and word in choice) for choice in choices):
                yield f"{name} is never {word!r}{suggest(word, choices)}"


def _words_of(name: str) -> Sequence[str]:
    if name.startswith("form."):
        return list(Form)
    return list(DType) if name.endswith(".dtype") else _SETTINGS.get(name, ())


def _flags_as_truth(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.Attribute) and node.attr == "dynamic":
        name = ast.unparse(node)
        yield f"{name} is a list, with a flag for each axis; write any({name}) or {name}[0]"
