"""A chain: several of Paddle's calls, written in a small part of Python.

It becomes the source of one function, which a worker runs and a script for a bug report holds.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from opspec.core import limits
from opspec.core.errors import OpspecError

FUNCTION = "chain"
_FORM = "a chain has assignments, `if` and `while`, and ends with `return`"
_PARTS = "a chain can use only Paddle's functions, names, constants, lists and items such as y[0]"
_TESTS = "a test is one tensor, or else it reads only constants and attrs whose form is `literal`"


def is_chain(text: str) -> bool:
    return bool(re.search(r"\breturn\b|^\s*\w+ *=", text))


@dataclass(frozen=True)
class Chain:
    source: str
    # The names that it reads before it sets them, and the functions that it calls.
    arguments: tuple[str, ...]
    functions: tuple[str, ...]

    @staticmethod
    def parse(text: str, tensors: Collection[str] = ()) -> Chain:
        """`tensors` are the arguments that are no Python values. An `if` on one is Paddle's own op."""
        if len(text) > limits.EXPRESSION_LENGTH:
            raise OpspecError(f"the chain is past the limit of {limits.EXPRESSION_LENGTH:,} characters")
        try:
            *steps, last = ast.parse(text).body or [ast.Pass()]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise OpspecError(f"the chain is not valid Python: {error}") from error
        if not (isinstance(last, ast.Return) and last.value):
            raise OpspecError(_FORM)
        writer = _Writer({*tensors, *_assigned(steps)})
        body = [*writer.block(steps, known := set[str]()), f"return {writer.value(last.value, known)}"]
        source = "\n".join(_function(FUNCTION, list(writer.arguments), body))
        return Chain(source, tuple(writer.arguments), tuple(writer.functions))


class _Writer:
    """`known` holds the names that have been set or read so far."""

    def __init__(self, tensors: set[str]) -> None:
        self._tensors = tensors
        self.arguments: dict[str, None] = {}
        self.functions: dict[str, None] = {}

    def block(self, steps: Sequence[ast.stmt], known: set[str]) -> list[str]:
        return [line for step in steps for line in self._step(step, known)]

    def _step(self, step: ast.stmt, known: set[str]) -> Iterator[str]:
        match step:
            case ast.Assign([target], value):
                text = self.value(value, known)
                names = target.elts if isinstance(target, ast.Tuple) else [target]
                known.update(map(_name, names))
                yield f"{ast.unparse(target)} = {text}"
            case ast.If(test) if self._is_decided(test):
                yield from self._decided(step, known)
            case ast.If(test, then, otherwise):
                yield from self._choice(self._tensor_test(test, known), then, otherwise, known)
            case ast.While(test, body, []):
                yield from self._loop(self.value(test, known), body, known)
            case _:
                raise OpspecError(f"{_FORM}, so it cannot have `{ast.unparse(step):.60}`")

    def _is_decided(self, test: ast.expr) -> bool:
        """Say whether a test reads only attrs and constants, so that Python decides it."""
        match test:
            case ast.Name(name):
                return name not in self._tensors
            case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant(int() | float())):
                return True
            case ast.UnaryOp(ast.Not(), operand):
                return self._is_decided(operand)
            case ast.BoolOp(_, parts) | ast.List(parts) | ast.Tuple(parts):
                return all(map(self._is_decided, parts))
            case ast.Compare(left, _, others):
                return all(map(self._is_decided, [left, *others]))
        return False

    def _tensor_test(self, test: ast.expr, known: set[str]) -> str:
        if isinstance(test, ast.Compare | ast.BoolOp | ast.UnaryOp):
            raise OpspecError(f"{_TESTS}, so it cannot be `{ast.unparse(test):.60}`")
        return self.value(test, known)

    def _decided(self, step: ast.If, known: set[str]) -> Iterator[str]:
        for node in ast.walk(step.test):
            if isinstance(node, ast.Name):
                self.value(node, known)
        after_then, after_otherwise = set(known), set(known)
        yield f"if {ast.unparse(step.test)}:"
        yield from _indented(self.block(step.body, after_then))
        otherwise = self.block(step.orelse, after_otherwise)
        # Python limits how deep blocks may nest, so an `elif` must stay one.
        if len(step.orelse) == 1 and otherwise[0].startswith("if "):
            yield from [f"el{otherwise[0]}", *otherwise[1:]]
        elif otherwise:
            yield from ["else:", *_indented(otherwise)]
        known.update(after_then & after_otherwise)

    def _choice(
        self, test: str, then: list[ast.stmt], otherwise: list[ast.stmt], known: set[str]
    ) -> Iterator[str]:
        after_then, after_otherwise = set(known), set(known)
        bodies = [self.block(then, after_then), self.block(otherwise, after_otherwise)]
        changed = self._carried([*then, *otherwise], known)
        results = sorted({*changed, *((after_then & after_otherwise) - known)})
        if not results:
            raise OpspecError("an `if` must change a name, or set one in both of its branches")
        known.update(results)
        for name, body in zip(("_then", "_otherwise"), bodies, strict=True):
            yield from _function(name, [f"{n}={n}" for n in changed], [*body, f"return {_list(results)}"])
        yield f"{_list(results)} = paddle.static.nn.cond({test}, _then, _otherwise)"

    def _loop(self, test: str, body: list[ast.stmt], known: set[str]) -> Iterator[str]:
        lines = self.block(body, set(known))
        if not (carried := self._carried(body, known)):
            raise OpspecError("a `while` must change a name that has a value before it")
        yield from _function("_test", carried, [f"return {test}"])
        yield from _function("_body", carried, [*lines, f"return {_list(carried)}"])
        yield f"{_list(carried)} = paddle.static.nn.while_loop(_test, _body, {_list(carried)})"

    def _carried(self, steps: list[ast.stmt], known: set[str]) -> list[str]:
        """Return the names that a block changes, of those that have a value before it."""
        return sorted(_assigned(steps) & {*known, *self.arguments})

    def value(self, node: ast.expr, known: set[str]) -> str:
        parts: Sequence[ast.expr] = ()
        match node:
            case ast.Name():
                if _name(node) not in known:
                    self.arguments[node.id] = None
            case ast.Call(function, arguments, keywords) if all(keyword.arg for keyword in keywords):
                if not re.fullmatch(r"paddle(\.\w+)+", name := ast.unparse(function)):
                    raise OpspecError(f"{_PARTS}, and not `{name:.60}`")
                self.functions[name] = None
                parts = [*arguments, *(keyword.value for keyword in keywords)]
            case ast.List(items) | ast.Tuple(items):
                parts = items
            case ast.Subscript(whole, index):
                parts = [whole, index]
            case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant(int() | float())):
                pass
            case _:
                raise OpspecError(f"{_PARTS}, and not `{ast.unparse(node):.60}`")
        for part in parts:
            self.value(part, known)
        return ast.unparse(node)


def _name(node: ast.expr) -> str:
    if not isinstance(node, ast.Name) or node.id == "paddle" or node.id.startswith("_"):
        raise OpspecError(f"`{ast.unparse(node):.60}` cannot be the name of a value in a chain")
    return node.id


def _assigned(steps: list[ast.stmt]) -> set[str]:
    nodes = (node for step in steps for node in ast.walk(step))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def _function(name: str, parameters: Sequence[str], body: Sequence[str]) -> list[str]:
    return [f"def {name}({', '.join(parameters)}):", *_indented(body)]


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _list(names: Sequence[str]) -> str:
    return f"[{', '.join(names)}]"
