"""A teller table as a PIR pass in C++, which marks the ops that the table admits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from opspec.core.case import Case
from opspec.core.errors import Problem, SpecError
from opspec.core.expression import ExpressionError
from opspec.core.limits import EXPRESSION_STEPS, INTEGER_BITS
from opspec.core.op_view import SHOWN_ELEMENTS
from opspec.core.registry.bundled import DEFAULT_TARGET
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.core.templates import render
from opspec.core.terms import CASE_PRECISIONS, Mode
from opspec.core.writer import BANNER
from opspec.spec.model import Spec
from opspec.spec.teller import entries
from opspec.spec.teller.table import Table
from opspec.suites.export import Export
from opspec.suites.export.marker import syntax
from opspec.suites.export.marker.translation import statements

# These headers are the same for every table.
_HEADERS = ("value", "functions", "op_view", "pass")


@dataclass(frozen=True)
class _CppRule:
    """This is one rule as C++ source."""

    name: str
    source: str
    reason: list[str]
    # The body is empty if the rule is for the whole op.
    body: list[str]


def files(planned: Sequence[tuple[Spec, Sequence[Case]]], target: str = DEFAULT_TARGET) -> Export:
    """Raise SpecError for each rule that C++ cannot hold."""
    specs = [spec for spec, _ in planned]
    variant = Variant.parse(target)
    table = entries.table(variant.label, (entries.entries(spec, [variant]) for spec in specs))
    rules, ops = _rules(table, specs)
    word = re.sub(r"\W", "_", variant.label)
    names = {
        "banner": BANNER,
        "modes": list(Mode),
        "precisions": CASE_PRECISIONS,
        "longest_list": EXPRESSION_STEPS,
        "largest_exponent": INTEGER_BITS,
        "shown_elements": SHOWN_ELEMENTS,
        "target": variant.label,
        "namespace": word,
        "pass_name": f"opspec_{word}_marker_pass",
        "pass_class": f"Opspec{syntax.camel(word)}MarkerPass",
        "rules": rules,
        "ops": ops,
    }
    texts = {f"opspec_{part}.h": render(f"marker/{part}.h.j2", **names) for part in _HEADERS}
    pass_files = {
        f"{names['pass_name']}.{end}": render(f"marker/table.{end}.j2", **names) for end in ("h", "cc")
    }
    return Export(texts | pass_files)


def _rules(table: Table, specs: Sequence[Spec]) -> tuple[list[_CppRule], list[str]]:
    """Return each rule once, however many ops share it, and the lines that give each op its rules."""
    rules: dict[tuple[str, ...], _CppRule] = {}
    identifiers, rows = syntax.Identifiers(), []
    problems: list[Problem] = []
    for op, entry in table.ops.items():
        rule_names = []
        for predicate in entry.predicates:
            try:
                body = statements(predicate)
            except ExpressionError as error:
                problems += _problems(predicate, specs, f"this rule cannot be put into C++: {error}")
                continue
            if (key := (predicate.source, predicate.reason, *body)) not in rules:
                name = identifiers.new(f"k{syntax.camel(PurePath(predicate.file).stem)}{predicate.line}")
                rules[key] = _CppRule(
                    name, syntax.string(predicate.source), syntax.prose(predicate.reason), body
                )
            rule_names.append(rules[key].name)
        rows += syntax.wrapped(f"{{{syntax.string(op)}, {{{', '.join(rule_names)}}}}},", indent=6)
    if problems:
        raise SpecError(problems)
    return list(rules.values()), rows


def _problems(predicate: Rule, specs: Sequence[Spec], message: str) -> list[Problem]:
    """A table has only the name of a rule's file; its spec has the path."""
    return [
        Problem(spec.places[index], message)
        for spec in specs
        for index, rule in enumerate(spec.operator.rules)
        if rule.teller and (rule.source, rule.reason) == (predicate.source, predicate.reason)
    ]
