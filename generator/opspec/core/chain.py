"""A chain: several of Paddle's calls, written in a small part of Python.

It becomes the source of one function, which a worker runs and a script for a bug report holds.
"""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from opspec.core import limits
from opspec.core.errors import OpspecError

FUNCTION = "chain"
_FORM = "a chain has assignments, `if` and `while`, and ends with `return`"
_PARTS = "a chain can use only Paddle's functions, operators, names, constants, lists, items and slices"
_TRUTH = "`and`, `or`, `not`, `in` and `a if b else c` take no tensors; use &, |, ~ or paddle.where"
_FIELDS = ("shape", "dtype", "ndim")
# Paddle gives -1 for a dynamic size. A chain gets the tensor that holds it at run time.
_SIZES = """\
def _sizes(x, which):
    axes = list(range(len(x.shape)))[which]
    size = lambda axis: x.shape[axis] if x.shape[axis] >= 0 else paddle.shape(x)[axis]
    return [size(axis) for axis in axes] if isinstance(axes, list) else size(axes)"""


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
        if len(text) > limits.CHAIN_LENGTH:
            raise OpspecError(f"the chain is past the limit of {limits.CHAIN_LENGTH:,} characters")
        try:
            *steps, last = ast.parse(text).body or [ast.Pass()]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise OpspecError(f"the chain is not valid Python: {error}") from error
        if not (isinstance(last, ast.Return) and last.value):
            raise OpspecError(_FORM)
        writer = _Writer(_tensor_names(steps, tensors))
        try:
            body = [*writer.block(steps, known := set[str]()), f"return {writer.value(last.value, known)}"]
        except RecursionError as error:
            raise OpspecError("the chain is nested too deeply") from error
        helpers = _SIZES.splitlines() if writer.reads_sizes else []
        source = "\n".join(_function(FUNCTION, list(writer.arguments), [*helpers, *body]))
        return Chain(source, tuple(writer.arguments), tuple(writer.functions))


class _Writer:
    """`known` holds the names that have been set or read so far."""

    def __init__(self, tensors: set[str]) -> None:
        self._tensors = tensors
        self.arguments: dict[str, None] = {}
        self.functions: dict[str, None] = {}
        self.reads_sizes = False

    def block(self, steps: Sequence[ast.stmt], known: set[str]) -> list[str]:
        return [line for step in steps for line in self._step(step, known)]

    def _step(self, step: ast.stmt, known: set[str]) -> Iterator[str]:
        match step:
            case ast.Assign([target], value):
                text = self.value(value, known)
                names = target.elts if isinstance(target, ast.Tuple) else [target]
                known.update(map(_name, names))
                yield f"{ast.unparse(target)} = {text}"
            case ast.If(test) if not _is_tensor(test, self._tensors):
                yield from self._decided(step, known)
            case ast.If(test, then, otherwise):
                yield from self._choice(self.value(test, known), then, otherwise, known)
            case ast.While(test, body, []):
                yield from self._loop(self.value(test, known), body, known)
            case _:
                raise OpspecError(f"{_FORM}, so it cannot have `{ast.unparse(step):.60}`")

    def _decided(self, step: ast.If, known: set[str]) -> Iterator[str]:
        yield f"if {self.value(step.test, known)}:"
        after_then, after_otherwise = set(known), set(known)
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
        self._check(node, known)
        if ".shape" not in (text := ast.unparse(node)) or not any(map(_is_shape, ast.walk(node))):
            return text
        self.reads_sizes = True
        return ast.unparse(_RunTimeSizes().visit(copy.deepcopy(node)))

    def _check(self, node: ast.expr, known: set[str]) -> None:
        parts: Sequence[ast.expr] = ()
        match node:
            case ast.Name():
                if _name(node) not in known:
                    self.arguments[node.id] = None
            case ast.Call(function, arguments, keywords) if all(keyword.arg for keyword in keywords):
                if not re.fullmatch(r"paddle(\.\w+)+|custom_op\.\w+", name := ast.unparse(function)):
                    raise OpspecError(f"{_PARTS}, and not `{name:.60}`")
                self.functions[name] = None
                parts = [*arguments, *(keyword.value for keyword in keywords)]
            case ast.ListComp(item, [ast.comprehension(variable, items, [], 0)]):
                self._check(items, known)
                self._check(item, {*known, _name(variable)})
            case ast.Attribute(tensor, field) if field in _FIELDS:
                parts = [tensor]
            case ast.List() | ast.Tuple() | ast.Subscript() | ast.Slice() | ast.Constant():
                parts = _children(node)
            case ast.BinOp() | ast.UnaryOp() | ast.Compare() | ast.BoolOp() | ast.IfExp():
                parts = _children(node)
            case _:
                raise OpspecError(f"{_PARTS}, and not `{ast.unparse(node):.60}`")
        for part in parts:
            self._check(part, known)
        if any(_is_tensor(part, self._tensors) for part in _asked_for_truth(node)):
            raise OpspecError(f"{_TRUTH}, so a chain cannot have `{ast.unparse(node):.60}`")


class _RunTimeSizes(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """Only the sizes that are asked for are computed."""
        if not (isinstance(node.value, ast.Attribute) and _is_shape(node.value)):
            return self.generic_visit(node)
        return self._sizes(node.value.value, node.slice)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self._sizes(node.value, ast.Slice()) if _is_shape(node) else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """The function's own name stays, though it may be paddle.shape."""
        node.args, node.keywords = list(map(self.visit, node.args)), list(map(self.visit, node.keywords))
        return node

    def _sizes(self, tensor: ast.expr, which: ast.expr) -> ast.Call:
        if isinstance(which, ast.Slice):
            bounds = [bound or ast.Constant(None) for bound in (which.lower, which.upper, which.step)]
            which = ast.Call(ast.Name("slice"), bounds, [])
        return ast.Call(ast.Name("_sizes"), [self.visit(tensor), self.visit(which)], [])


def _is_shape(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and node.attr == "shape" and ast.unparse(node.value) != "paddle"


def _children(node: ast.expr) -> list[ast.expr]:
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]


def _asked_for_truth(node: ast.expr) -> list[ast.expr]:
    """Return the parts that Python itself would test, which it cannot do for a tensor."""
    match node:
        case ast.BoolOp() | ast.UnaryOp(ast.Not()) | ast.Compare(_, [ast.In() | ast.NotIn()] | [_, _, *_]):
            return _children(node)
        case ast.IfExp(test):
            return [test]
    return []


def _is_tensor(node: ast.expr, tensors: Collection[str]) -> bool:
    """Say whether a value may be a tensor, or hold one. Python decides the others as the program is built."""
    match node:
        case ast.Name(name):
            return name in tensors
        case ast.Call():
            return True
        case ast.Attribute() | ast.Compare(_, [ast.Is() | ast.IsNot()]):
            return False
        case ast.ListComp(item, [loop]):
            return _is_tensor(item, tensors) or _is_tensor(loop.iter, tensors)
    return any(_is_tensor(part, tensors) for part in _children(node))


def _tensor_names(steps: list[ast.stmt], given: Collection[str]) -> set[str]:
    """A name holds a tensor if any step gives it one, or if one of Paddle's own blocks sets it."""
    found, count = set(given), -1
    while count < (count := len(found)):
        for node in _statements(steps):
            match node:
                case ast.Assign(_, value) | ast.If(value) if _is_tensor(value, found):
                    found |= _assigned([node])
                case ast.While():
                    found |= _assigned([node])
    return found


def _name(node: ast.expr) -> str:
    if not isinstance(node, ast.Name) or node.id == "paddle" or node.id.startswith("_"):
        raise OpspecError(f"`{ast.unparse(node):.60}` cannot be the name of a value in a chain")
    return node.id


def _statements(steps: list[ast.stmt]) -> Iterator[ast.stmt]:
    for step in steps:
        yield step
        yield from _statements([*step.body, *step.orelse]) if isinstance(step, ast.If | ast.While) else ()


def _assigned(steps: list[ast.stmt]) -> set[str]:
    targets = (
        target for node in _statements(steps) if isinstance(node, ast.Assign) for target in node.targets
    )
    return {node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)}


def _function(name: str, parameters: Sequence[str], body: Sequence[str]) -> list[str]:
    return [f"def {name}({', '.join(parameters)}):", *_indented(body)]


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _list(names: Sequence[str]) -> str:
    return f"[{', '.join(names)}]"
