"""Every small alteration of a converter's source: constants, operators, axes and dropped branches."""

from __future__ import annotations

import ast
import collections
import copy
from collections.abc import Iterator
from dataclasses import dataclass

_SWAPS: dict[type, type] = {
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
}
_SWAPS |= {ast.Mult: ast.Add, ast.LtE: ast.Lt, ast.GtE: ast.Gt}
for _a, _b in [
    *[(ast.Add, ast.Sub), (ast.BitAnd, ast.BitOr), (ast.And, ast.Or), (ast.Lt, ast.Gt)],
    *[(ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn)],
]:
    _SWAPS |= {_a: _b, _b: _a}

# TensorRT's operations, which converters name as strings or as members: each becomes the next of its group.
_GROUPS = [
    "SUM PROD",
    "MAX MIN",
    "SUB DIV POW FLOOR_DIV",
    "AND OR XOR",
    "EQUAL LESS GREATER",
    "EXP LOG SQRT RECIP ERF",
    "SIN COS TAN SINH COSH ASIN ACOS ATAN ASINH ACOSH ATANH",
    "ABS NEG SIGN",
    "FLOOR CEIL ROUND",
    "ISNAN ISINF",
    "RELU SIGMOID TANH SOFTSIGN SOFTPLUS ELU SELU LEAKY_RELU HARD_SIGMOID SCALED_TANH THRESHOLDED_RELU CLIP",
    "GELU_ERF GELU_TANH",
    "FILL CLAMP WRAP REFLECT",
    "NEAREST LINEAR",
    "ALIGN_CORNERS HALF_PIXEL ASYMMETRIC",
    "NONE TRANSPOSE",
]
_NEXT = {name: names[k - 1] for names in map(str.split, _GROUPS) for k, name in enumerate(names)}


@dataclass(frozen=True)
class Mutant:
    # The name stays the same as long as the code around it does.
    name: str
    source: str
    # The mutant matters only if one of these lines runs. With None, it acts when the module is imported.
    lines: range | None
    line: int


def mutants(source: str) -> Iterator[Mutant]:
    tree = ast.parse(source)
    seen: collections.Counter[str] = collections.Counter()
    for *above, node in list(_paths(tree, [])):
        parent = above[-1]
        shown = parent if isinstance(node, ast.Constant) and isinstance(parent, ast.expr) else node
        shown = node if isinstance(shown, ast.Dict) else shown
        owner = next(
            (parent.name for parent in above if isinstance(parent, ast.FunctionDef | ast.ClassDef)),
            "(module)",
        )
        for changed in _alterations(node, parent):
            before = ast.unparse(shown)
            _replace(parent, node, changed)
            after, text = ast.unparse(changed if shown is node else shown), ast.unparse(tree)
            _replace(parent, changed, node)
            name = f"{owner}: {before} -> {after}"
            seen[name] += 1
            yield Mutant(
                f"{name} ({seen[name]})" if seen[name] > 1 else name,
                text,
                _lines(above),
                vars(node)["lineno"],
            )


def _paths(node: ast.AST, above: list[ast.AST]) -> Iterator[list[ast.AST]]:
    """Yield each expression that computes something, with its ancestors."""
    if isinstance(node, ast.expr):
        yield [*above, node]
    if isinstance(node, ast.Raise | ast.Assert):
        return
    for field, value in ast.iter_fields(node):
        is_alias = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).lstrip("_").istitle()
        if field not in ("annotation", "returns", "decorator_list") and not is_alias:
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and not (
                    isinstance(child, ast.keyword) and child.arg == "strict"
                ):
                    yield from _paths(child, [*above, node])


def _alterations(node: ast.AST, parent: ast.AST) -> Iterator[ast.expr]:
    if isinstance(parent, ast.If | ast.IfExp) and node is parent.test:
        # The test is not altered. Instead, one of the branches is dropped.
        yield from (ast.Constant(False), ast.Constant(True))
    elif isinstance(node, ast.Constant):
        if isinstance(node.value, bool):
            yield ast.Constant(not node.value)
        elif isinstance(node.value, int | float):
            yield ast.Constant(
                node.value * 1.1 if isinstance(node.value, float) and node.value else node.value + 1
            )
        elif node.value in _NEXT:
            yield ast.Constant(_NEXT[node.value])
    elif isinstance(node, ast.Attribute) and node.attr in _NEXT:
        yield ast.Attribute(node.value, _NEXT[node.attr], node.ctx)
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.BinOp | ast.BoolOp) and type(node.op) in _SWAPS:
        changed = copy.copy(node)
        changed.op = _SWAPS[type(node.op)]()
        yield changed
    elif isinstance(node, ast.Compare):
        yield ast.Compare(node.left, [_SWAPS[type(node.ops[0])](), *node.ops[1:]], node.comparators)
    elif isinstance(node, ast.Name) and node.id == "axis" and isinstance(node.ctx, ast.Load):
        yield ast.Constant(0)


def _replace(parent: ast.AST, old: ast.AST, new: ast.AST) -> None:
    for field, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, field, new)
        elif isinstance(value, list):
            value[:] = [new if item is old else item for item in value]


def _lines(above: list[ast.AST]) -> range | None:
    in_function = any(isinstance(parent, ast.FunctionDef | ast.Lambda) for parent in above)
    if not in_function or isinstance(above[-1], ast.arguments):
        return None
    holder = next(parent for parent in reversed(above) if isinstance(parent, ast.stmt | ast.Lambda))
    return range(holder.lineno, (holder.end_lineno or holder.lineno) + 1)
