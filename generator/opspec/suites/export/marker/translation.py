"""A rule's expression as C++. `Value`, in templates/marker/, gives each operator Python's meaning."""

from __future__ import annotations

import ast
import contextlib
import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opspec.core.expression import ExpressionError, evaluate, names
from opspec.core.expression.compiler import parse
from opspec.core.expression.functions import CONSTANTS
from opspec.spec.teller.matching import TableRule
from opspec.spec.teller.recovery import Recovery
from opspec.suites.export.marker import syntax

_INDENT = 6
# `a < b < c` and `a or b` write a part twice, which nesting could make enormous.
_LONGEST = 50_000
_INFIX = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%"}
_NAMED = {ast.FloorDiv: "FloorDivide", ast.Pow: "Power"}
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
# A function has its own name in C++, in camel case, and takes one argument unless it is listed here.
_COUNTS = {
    "combinations": (2,),
    "enumerate": (1, 2),
    "permutations": (1, 2),
    "range": (1, 2, 3),
    "sum": (1, 2),
}
_OF_ANY_NUMBER = ("broadcast_shape", "broadcasts", "zip")
_OF_A_LIST_OR_SEVERAL = ("max", "min")
_CONVERSIONS = ("float", "int", "list")
_TESTS = ("all", "any", "broadcasts", "is_int", "is_list")


class _Binding(enum.IntEnum):
    """How tightly a piece of C++ holds together. `&&` and `||` share a level, so that a mix is bracketed."""

    CHOICE = 0
    LOGIC = 1
    COMPARISON = 2
    SUM = 3
    PRODUCT = 4
    PREFIX = 5
    ATOM = 6


@dataclass(frozen=True)
class _Code:
    text: str
    # "Value", its subclass "Argument", "bool", or "literal" for a number or a string of C++'s own.
    type: str = "Value"
    binding: _Binding = _Binding.ATOM

    def __post_init__(self) -> None:
        if len(self.text) > _LONGEST:
            raise ExpressionError("it is nested too deeply")

    def above(self, binding: int) -> str:
        return self.text if self.binding > binding else f"({self.text})"

    @property
    def value(self) -> _Code:
        return self if self.type == "Value" else _Code(f"Value({self.text})")

    @property
    def is_value(self) -> bool:
        return self.type in ("Value", "Argument")

    @property
    def receiver(self) -> str:
        return (self if self.is_value else self.value).above(_Binding.PREFIX)


def statements(predicate: TableRule) -> list[str]:
    """Return the body of a function of `op` and `engine`. Raise ExpressionError if C++ cannot hold it."""
    if predicate.when is None:
        return []
    try:
        return [
            line
            for statement in _statements(predicate.when, predicate.arguments or {})
            for line in syntax.wrapped(statement, _INDENT)
        ]
    except RecursionError as error:
        raise ExpressionError("it is nested too deeply") from error


def _statements(when: str, arguments: Mapping[str, Recovery]) -> list[str]:
    identifiers = syntax.Identifiers()
    variables = {name: identifiers.variable(name) for name in arguments}

    def of_the_op(name: str, part: str) -> str:
        return f"op.{'Attr' if part in ('', 'form') else 'Input'}({syntax.string(name)})"

    lines = []
    for name, recovery in arguments.items():
        if "is" in recovery:
            value = _ToCpp(of_the_op, identifiers).code(parse(recovery["is"]))
            read = f"op.Recovered({syntax.string(name)}, {value.text})"
        else:
            ((role, source),) = recovery.items()
            read = f"op.{role.capitalize()}({syntax.string(source)})"
        lines.append(f"const Argument {variables[name]} = {read};")
    test = _ToCpp(lambda name, _: variables[name], identifiers).test(parse(when))
    return [*lines, f"return {test.text if test.type == 'bool' else f'static_cast<bool>({test.text})'};"]


@dataclass(frozen=True)
class _ToCpp:
    # This takes a free name and the part of it that is read, and gives its `Argument`.
    argument: Callable[[str, str], str]
    identifiers: syntax.Identifiers
    # These are the loop variables in scope, each with its name in C++.
    bound: tuple[tuple[str, str], ...] = ()

    def test(self, node: ast.expr) -> _Code:
        """Return the code for a place where only its truth matters."""
        if isinstance(node, ast.BoolOp):
            return _joined("||" if isinstance(node.op, ast.Or) else "&&", list(map(self.test, node.values)))
        code = self.code(node)
        return code.value if code.type == "literal" else code

    def code(self, node: ast.expr) -> _Code:
        if (folded := self._folded(node)) is not None:
            return folded
        match node:
            case ast.Name(name):
                identifier = dict(self.bound).get(name)
                return _Code(identifier) if identifier else _Code(self.argument(name, ""), "Argument")
            case ast.Attribute(ast.Name(owner), part) if owner not in dict(self.bound):
                if owner == "case":
                    return _Code(f"engine.{part}")
                name, part = (part, "form") if owner == "form" else (owner, part)
                return _Code(f"{self.argument(name, part)}.{part}()")
            case ast.Attribute(owner, part):
                return _Code(f"{self.code(owner).receiver}.{part}()")
            case ast.List(items) | ast.Tuple(items):
                return _call("List", list(map(self.code, items)))
            case ast.Subscript(whole, ast.Slice(lower, upper, step)):
                bounds = [
                    self.code(part or ast.Constant(None)) for part in [lower, upper, step][: 3 if step else 2]
                ]
                return _call("Slice", [self.code(whole), *bounds])
            case ast.Subscript(whole, index):
                return _Code(f"{self.code(whole).receiver}[{self.code(index).text}]")
            case ast.UnaryOp(ast.Not(), operand):
                return _negated(self.test(operand))
            case ast.UnaryOp(sign, operand):
                symbol = "-" if isinstance(sign, ast.USub) else "+"
                return _Code(symbol + self.code(operand).receiver, binding=_Binding.PREFIX)
            case ast.BinOp(left, operator, right):
                return _arithmetic(self.code(left), type(operator), self.code(right))
            case ast.BoolOp():
                return self._either(node)
            case ast.Compare(left, tests, rights):
                return _joined("&&", list(map(self._compared, [left, *rights], tests, rights)))
            case ast.IfExp(test, body, otherwise):
                return _choice(self.test(test), self.code(body), self.code(otherwise))
            case ast.Call(ast.Name(function), arguments):
                return _function(function, list(map(self.code, arguments)))
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                return self._comprehension(item, loops)
        raise ExpressionError(f"`{ast.unparse(node)}` has no meaning there")

    def _folded(self, node: ast.expr) -> _Code | None:
        """Return a literal, if the node reads nothing and gives no list."""
        if isinstance(node, ast.Constant):
            return _literal(node.value)
        read = {child.id for child in ast.walk(node) if isinstance(child, ast.Name)}
        if read & dict(self.bound).keys() or (isinstance(node, ast.Name) and node.id not in CONSTANTS):
            return None
        value: Any = []
        with contextlib.suppress(ExpressionError):
            value = [] if names(text := ast.unparse(node)) else evaluate(text, {})
        return _literal(value) if isinstance(value, int | float | str | None) else None

    def _either(self, node: ast.BoolOp) -> _Code:
        """`and` and `or` give one of their operands."""
        *parts, result = map(self.code, node.values)
        if all(part.type == "bool" for part in [*parts, result]):
            return _joined("||" if isinstance(node.op, ast.Or) else "&&", [*parts, result])
        for part in reversed(parts):
            result = _choice(
                part if part.is_value else part.value,
                *((part, result) if isinstance(node.op, ast.Or) else (result, part)),
            )
        return result

    def _compared(self, left: ast.expr, test: ast.cmpop, right: ast.expr) -> _Code:
        one, other = self.code(left), self.code(right)
        if symbol := _COMPARISONS.get(type(test)):
            one = one if one.is_value or other.is_value else one.value
            text = f"{one.above(_Binding.COMPARISON)} {symbol} {other.above(_Binding.COMPARISON)}"
            return _Code(text, "bool", _Binding.COMPARISON)
        if isinstance(test, ast.In | ast.NotIn):
            found = _call("In", [one, other], "bool")
        elif other.text == "kNone":
            found = _Code(f"{one.receiver}.is_none()", "bool")
        elif {one.text, other.text} & {"kNone", "true", "false"}:
            found = _call("Is", [one, other], "bool")
        else:
            raise ExpressionError("`is` can compare only with None, True or False; write `==`")
        return _negated(found) if isinstance(test, ast.NotIn | ast.IsNot) else found

    def _comprehension(self, item: ast.expr, loops: Sequence[ast.comprehension]) -> _Code:
        loop, *inner = loops
        source = self.code(loop.iter)
        variables = [child.id for child in ast.walk(loop.target) if isinstance(child, ast.Name)]
        bound = {name: self.identifiers.variable(name) for name in dict.fromkeys(variables)}
        within = _ToCpp(self.argument, self.identifiers, (*self.bound, *bound.items()))
        for test in loop.ifs:
            source = _call("Filter", [source, within._lambda(loop.target, within.test(test))])
        body = within._comprehension(item, inner) if inner else within.code(item)
        if loop.ifs and not inner and isinstance(item, ast.Name) and ast.unparse(loop.target) == item.id:
            return source
        return _call("FlatMap" if inner else "Map", [source, within._lambda(loop.target, body)])

    def _lambda(self, target: ast.expr, body: _Code) -> _Code:
        """Return a function of one item, which it unpacks if the target is a tuple."""
        unpacks = isinstance(target, ast.Tuple | ast.List)
        parameters: list[str] = []
        for part in target.elts if isinstance(target, ast.Tuple | ast.List) else [target]:
            if isinstance(part, ast.Name):
                parameters.append(dict(self.bound)[part.id])
            else:
                parameters.append(self.identifiers.variable("items"))
                body = _Code(f"{self._lambda(part, body).text}({parameters[-1]})")
        # As in Python, the last of two variables of one name counts.
        declared = [
            "const Value &" + name * (name not in parameters[k + 1 :]) for k, name in enumerate(parameters)
        ]
        text = f"[&]({', '.join(declared)}) {{ return {body.text}; }}"
        return _Code(f"Unpack<{len(parameters)}>({text})" if unpacks else text)


def _literal(value: Any) -> _Code:
    if value is None:
        return _Code("kNone")
    if isinstance(value, bool):
        return _Code(str(value).lower(), "bool")
    if isinstance(value, str):
        return _Code(syntax.string(value), "literal")
    return _Code(syntax.number(value), "literal", _Binding.PREFIX)


def _call(function: str, arguments: Sequence[_Code], type: str = "Value") -> _Code:
    return _Code(f"{function}({', '.join(argument.text for argument in arguments)})", type)


def _function(name: str, arguments: list[_Code]) -> _Code:
    if name in _OF_ANY_NUMBER or (name in _OF_A_LIST_OR_SEVERAL and len(arguments) > 1):
        arguments = [_call("List", arguments)]
    if name == "list" and not arguments:
        return _call("List", [])
    if len(arguments) not in _COUNTS.get(name, (1,)):
        raise ExpressionError(f"{name} does not take {len(arguments)} arguments")
    function = f"To{syntax.camel(name)}" if name in _CONVERSIONS else syntax.camel(name)
    return _call(function, arguments, "bool" if name in _TESTS else "Value")


def _arithmetic(left: _Code, operator: type[ast.operator], right: _Code) -> _Code:
    if operator in _NAMED:
        return _call(_NAMED[operator], [left, right])
    binding = _Binding.SUM if operator in (ast.Add, ast.Sub) else _Binding.PRODUCT
    left = left if left.is_value or right.is_value else left.value
    return _Code(f"{left.above(binding - 1)} {_INFIX[operator]} {right.above(binding)}", binding=binding)


def _joined(symbol: str, parts: Sequence[_Code]) -> _Code:
    text = f" {symbol} ".join(part.above(_Binding.LOGIC) for part in parts)
    return parts[0] if len(parts) == 1 else _Code(text, "bool", _Binding.LOGIC)


def _negated(test: _Code) -> _Code:
    # Compilers warn of `!a == b`, so `!` is treated as binding as loosely as a comparison.
    return _Code(f"!{test.above(_Binding.PREFIX)}", "bool", _Binding.COMPARISON)


def _choice(test: _Code, body: _Code, otherwise: _Code) -> _Code:
    kind = "bool" if body.type == otherwise.type == "bool" else "Value"
    if kind == "Value":
        body, otherwise = body.value, otherwise.value
    text = f"{test.above(_Binding.LOGIC)} ? {body.above(_Binding.LOGIC)} : {otherwise.text}"
    return _Code(text, kind, _Binding.CHOICE)
