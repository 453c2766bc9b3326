"""Finding and loading specs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from opspec.core import expression, limits
from opspec.core.call import Call
from opspec.core.errors import OpspecError, Problem, SpecError, suggest
from opspec.core.operator import DEFAULT_TOLERANCE, Operator
from opspec.core.terms import CUSTOM_OP, Comparison
from opspec.spec import arguments, copies, families, known, rules, schema
from opspec.spec.context import Context
from opspec.spec.model import Expression, Spec
from opspec.spec.pinned import pinned
from opspec.spec.source import Map


def load(path: Path) -> Spec:
    """Raise SpecError with every problem that can be found without planning."""
    problems: list[Problem] = []
    try:
        tree, files = families.read(path, problems)
        return from_tree(path, tree, files[1:], problems)
    except SpecError as error:
        raise SpecError(problems + error.problems) from error


def from_tree(path: Path, tree: Map, family_files: Sequence[Path] | None, problems: list[Problem]) -> Spec:
    """`tree` has its families merged in. Known faults name their files. With None, no other file is read."""
    origin, known_files, known_items = copies.Origin(None, (), ()), [], {}
    if family_files is not None:
        origin = copies.origin(path, tree, family_files)
        known_files = known.files_for(path.parent)
        known_items = known.items_for(known_files, path, family_files, origin)
    context = Context(tree, schema.validate(tree, problems), problems)
    ops, renames = _pir(context)
    declared = arguments.arguments(context)
    tensors = frozenset(name for name, argument in declared.items() if argument.may_be_tensor)
    targets = rules.named_targets(context, known_items)
    operator = Operator(
        op=tree.get("op", ""),
        call=_call(context, "call", tensors, ops),
        in_place=_call(context, "in_place", tensors, ops) or None,
        reference=_call(context, "reference", tensors, ops) or None,
        pir=ops,
        inputs={name: arguments.data(context, parent[name]) for parent, name in context.entries("inputs")},
        attrs=context.named("attr"),
        lets=[
            name for name, argument in declared.items() if argument.role == "let" and argument.formula is None
        ],
        compare=_compare(context),
        free_axis=_free_axis(context),
        indices_of=_indices_of(context),
        tolerance=_tolerance(context, targets),
        releases={target: list(files) for target, files in known.releases(known_files).items()},
    )
    spec = Spec(
        path=path,
        tree=tree,
        origin=origin,
        operator=operator,
        dims=arguments.dims(context),
        arguments=declared,
        require=tuple(context.expression(parent, index) for parent, index in context.entries("require")),
        cover=tree.get("cover", 2),
        stress=tree.get("stress", True),
        pinned=tuple(pinned(context, parent, index) for parent, index in context.entries("cases")),
        renames=renames,
        targets=targets,
        places=context.places,
    )
    spec = rules.with_rules(spec, context, known_items)
    if len(spec.require) + sum(not rule.fault for rule in spec.operator.rules) > limits.CONDITIONS:
        context.report(
            tree.place, f"the spec is past the limit of {limits.CONDITIONS} requirements and rules"
        )
    if problems:
        raise SpecError(problems)
    return replace(spec, operator=replace(spec.operator, derived=_derived(spec)))


def _derived(spec: Spec) -> dict[str, str]:
    operator, seen, found = spec.operator, set[str](), dict[str, str]()

    def visit(text: str | None) -> None:
        for name in expression.names(text or "None"):
            if name in spec.dims:
                found[name] = str(spec.dims[name].opt)
            elif name not in seen and name in spec.arguments and spec.arguments[name].is_derived:
                seen.add(name)
                visit(formula := str(spec.arguments[name].formula))
                found[name] = formula

    conditions = [*(rule.when for rule in operator.rules), *operator.pir.values()]
    for text in [*conditions, operator.compare, operator.free_axis]:
        visit(text)
    return found


def _call(context: Context, key: str, tensors: frozenset[str], ops: Iterable[str]) -> str:
    text = context.get(key)
    if text is None:
        return ""
    place, declared = context.tree.places[key], context.named("input", "attr")
    for op in filter(lambda op: op.startswith(CUSTOM_OP), ops):
        # A user calls it by its name, or through a module of their own. That module is never imported.
        named = rf"(?<![\w.])(?!paddle\.|legacy\.)(?:\w+\.)*{re.escape(op.removeprefix(CUSTOM_OP))}"
        text = re.sub(rf"{named}(?=\()|\A{named}\Z", op, text)
    try:
        call = Call.parse(text, tensors)
    except OpspecError as error:
        context.report(place, str(error))
        return ""
    for name in set(declared if call.arguments is None else call.arguments).symmetric_difference(declared):
        if name not in declared:
            context.report(place, f"the call passes {name!r}, which is not declared{suggest(name, declared)}")
        elif key == "call":
            context.report(place, f"the call does not pass {name!r}; add it, or move it under `let`")
    return text if call.chain else " ".join(text.split())


def _pir(context: Context) -> tuple[dict[str, str | None], dict[str, dict[str, str | Expression]]]:
    given = context.get("pir") or {}
    details: Any
    ops: dict[str, str | None] = {}
    renames: dict[str, dict[str, str | Expression]] = {}
    known = context.named("input", "attr", "let")
    for op, details in ({given: None} if isinstance(given, str) else given).items():
        ops[op], renames[op] = None, {}
        for key, value in (details or {}).items():
            if key == "when":
                ops[op] = context.expression(details, key).text
            elif key not in known:
                context.report(
                    details.key_places[key], f"unknown argument {key!r}{suggest(key, [*known, 'when'])}"
                )
            elif isinstance(value, Map) and context.roles[key] == "input":
                context.report(value.place, f"{key} is an input: give the name of the PIR op's operand")
            else:
                renames[op][key] = context.expression(value, "is", None) if isinstance(value, Map) else value
    return ops, renames


def _compare(context: Context) -> str:
    given = context.get("compare") or Comparison.VALUES
    if isinstance(given, Map):
        return context.expression(given, "is").text if "is" in given else repr(Comparison.VALUES)
    return repr(given)


def _indices_of(context: Context) -> str | None:
    given = context.get("compare")
    return (
        context.input_name(given, "indices_of") if isinstance(given, Map) and "indices_of" in given else None
    )


def _free_axis(context: Context) -> str | None:
    given = context.get("compare")
    return context.expression(given, "axis").text if isinstance(given, Map) and "axis" in given else None


def _tolerance(context: Context, targets: Iterable[str]) -> dict[str, list[float | None]]:
    found: dict[str, list[float | None]] = {}
    for prefix, path in [("", ()), *((f"{target}/", ("targets", target)) for target in targets)]:
        for parent, precision in context.entries(*path, "tolerance"):
            if precision not in DEFAULT_TOLERANCE:
                continue
            given = parent[precision]
            shared = zip(("atol", "rtol"), found.get(precision, (None, None)), strict=True)
            found[prefix + precision] = [float(given[key]) if key in given else part for key, part in shared]
            context.places[f"tolerance/{prefix}{precision}"] = parent.key_places[precision]
            if not all(part is None or part >= 0 for part in found[prefix + precision]):
                context.report(given.place, "a tolerance must be a number")
    return found
