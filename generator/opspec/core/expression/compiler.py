"""Checking an expression's syntax tree, and compiling it.

Only the listed nodes pass, there are no builtins, and no attribute but a tensor's can be named. What is
left runs as Python bytecode, since a plan evaluates expressions by the hundred thousand.
"""

import ast
import contextlib
import functools
import re
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from typing import Any

from opspec.core import limits
from opspec.core.errors import suggest
from opspec.core.expression.functions import CONSTANTS, FUNCTIONS, ExpressionError, Meter

TENSOR_FIELDS = ("shape", "rank", "dtype", "dynamic")

_PLAIN = (
    *(ast.BoolOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Subscript, ast.Slice, ast.List, ast.Tuple),
    *(ast.boolop, ast.cmpop, ast.expr_context, ast.Not, ast.USub, ast.UAdd),
    *(ast.Add, ast.Sub, ast.Div, ast.FloorDiv),
)
_OTHER_LANGUAGES = {"&&": "and", r"\|\|": "or", "!(?!=)": "not", "(?<![=!<>])=(?!=)": "=="}
_METERED = {ast.Mult: "multiply", ast.Pow: "power", ast.Mod: "modulo"}
_payer: ContextVar[Callable[[float], None] | None] = ContextVar("payer", default=None)


def names(text: str) -> tuple[str, ...]:
    """Return what it reads, such as `axis` or `x.shape`. Raise ExpressionError if it is not allowed."""
    return _compile(text)[0]


def evaluate(text: str, scope: Mapping[str, Any]) -> Any:
    read, function = _compile(text)
    meter = Meter()
    try:
        result = function(meter, *[scope[name] for name in read])
        return meter.weigh(result) if isinstance(result, list | str) else result
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise ExpressionError(f"`{text:.80}` fails with {type(error).__name__}: {error}") from error
    finally:
        if pay := _payer.get():
            pay(2 + len(text) / 50 + meter.cost)


def value_of(given: Any, scope: Mapping[str, Any]) -> Any:
    """Where a spec takes a number, it also takes an expression."""
    return evaluate(given, scope) if isinstance(given, str) else given


@contextlib.contextmanager
def charged_to(pay: Callable[[float], None]) -> Iterator[None]:
    """Inside this block, `pay` is given the cost of each evaluation, roughly in microseconds."""
    token = _payer.set(pay)
    try:
        yield
    finally:
        _payer.reset(token)


def substitute(text: str, replacement: Callable[[str], str | None]) -> str:
    """Return the expression with each free name replaced by the text that `replacement` gives, if any."""

    class Substitution(_Scoped):
        changed = False

        def visit_Name(self, node: ast.Name) -> ast.AST:
            new = None if node.id in self.bound else replacement(node.id)
            if new is None:
                return node
            if captured := self.bound & {name.partition(".")[0] for name in names(new)}:
                raise ExpressionError(
                    f"rename the loop variable {min(captured)!r}: {node.id!r} uses that name"
                )
            self.changed = True
            return parse(new)

        def visit_Call(self, node: ast.Call) -> ast.AST:
            node.args = [self.visit(argument) for argument in node.args]
            return node

    substitution = Substitution()
    tree = substitution.visit(parse(text))
    return ast.unparse(tree) if substitution.changed else text


def parse(text: str) -> ast.expr:
    if len(text) > limits.EXPRESSION_LENGTH:
        raise ExpressionError(f"it is longer than the limit of {limits.EXPRESSION_LENGTH:,} characters")
    try:
        # The brackets let an expression span lines.
        return ast.parse(f"({text}\n)" if "\n" in text else text.strip(), mode="eval").body
    except (SyntaxError, ValueError) as error:
        hint = next(
            (f"; write `{meant}`" for typed, meant in _OTHER_LANGUAGES.items() if re.search(typed, text)), ""
        )
        raise ExpressionError(f"it is not valid Python ({getattr(error, 'msg', error)}){hint}") from error
    except (RecursionError, MemoryError) as error:
        raise ExpressionError("it is nested too deeply") from error


@functools.lru_cache(maxsize=8192)
def _compile(text: str) -> tuple[tuple[str, ...], Callable[..., Any]]:
    translation = _Translation()
    try:
        body = translation.visit(parse(text))
        parameters = ", ".join(["_meter", *translation.read.values()])
        tree: Any = ast.parse(f"lambda {parameters}: 0", mode="eval")
        tree.body.body = body
        code = compile(ast.fix_missing_locations(tree), "<expression>", "eval")
    except (RecursionError, SyntaxError) as error:
        raise ExpressionError("it is nested too deeply") from error
    return tuple(translation.read), eval(code, {"__builtins__": {}})


class _Scoped(ast.NodeTransformer):
    """This visitor knows which names are bound by the comprehensions around a node."""

    def __init__(self) -> None:
        self.bound: set[str] = set()

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.AST:
        outer = set(self.bound)
        for loop in node.generators:
            loop.iter = self.visit(loop.iter)
            for part in ast.walk(loop.target):
                if isinstance(part, ast.Name) and not part.id.startswith("_meter") and not loop.is_async:
                    self.bound.add(part.id)
                elif not isinstance(part, ast.Tuple | ast.List | ast.Store):
                    raise ExpressionError("a loop's variables must be plain names")
            loop.ifs = [self.visit(test) for test in loop.ifs]
        node.elt = self.visit(node.elt)
        self.bound = outer
        return node

    visit_GeneratorExp = visit_ListComp


def _metered(method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name("_meter", ast.Load()), method, ast.Load()), list(arguments), [])


class _Translation(_Scoped):
    def __init__(self) -> None:
        super().__init__()
        # Each free name, and the parameter that stands for it.
        self.read: dict[str, str] = {}

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, _PLAIN):
            shown = ast.unparse(node) if isinstance(node, ast.expr) else type(node).__name__
            raise ExpressionError(f"{shown} is not part of the expression language")
        return super().generic_visit(node)

    def _free(self, name: str) -> ast.expr:
        return ast.Name(self.read.setdefault(name, f"_meter_{len(self.read)}"), ast.Load())

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.bound:
            return node
        return ast.Constant(CONSTANTS[node.id]) if node.id in CONSTANTS else self._free(node.id)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, int | float | str | None):
            raise ExpressionError(f"{ast.unparse(node)} is not part of the expression language")
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        owner = (
            node.value.id if isinstance(node.value, ast.Name) and node.value.id not in self.bound else None
        )
        if owner not in ("form", "case") and node.attr not in TENSOR_FIELDS:
            raise ExpressionError(f"an input has no .{node.attr}{suggest(node.attr, TENSOR_FIELDS)}")
        if owner is not None:
            return self._free(f"{owner}.{node.attr}")
        return ast.Attribute(self.visit(node.value), node.attr, ast.Load())

    def visit_Tuple(self, node: ast.Tuple) -> ast.expr:
        # There is only one kind of sequence, so that `x.shape == (2, 3)` can be true.
        return ast.List([self.visit(item) for item in node.elts], ast.Load())

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        left, right = self.visit(node.left), self.visit(node.right)
        if method := _METERED.get(type(node.op)):
            return _metered(method, left, right)
        return _metered("scan", ast.BinOp(left, self.visit(node.op), right))

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        return _metered("scan", node) if isinstance(node.slice, ast.Slice) else node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        node.comparators = [
            _metered("scan", right) if isinstance(test, ast.In | ast.NotIn) else right
            for test, right in zip(node.ops, node.comparators, strict=True)
        ]
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = ast.unparse(node.func)
        if name not in FUNCTIONS:
            raise ExpressionError(f"unknown function {name!r}{suggest(name, FUNCTIONS)}")
        if node.keywords:
            raise ExpressionError(f"{name} takes its arguments by position")
        return _metered("call", ast.Constant(name), *map(self.visit, node.args))

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        super().visit_ListComp(node)
        for loop in node.generators:
            loop.iter = _metered("walk", loop.iter)
        return ast.ListComp(_metered("weigh", node.elt), node.generators)

    visit_GeneratorExp = visit_ListComp
