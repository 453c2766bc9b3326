"""What specs put into the teller tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from opspec import expression
from opspec.operator import Rule
from opspec.roster import TARGETS
from opspec.spec.model import Expression, Spec
from opspec.spec.rules import expanded, hidden_from_graphs
from opspec.teller.recovery import Recovery
from opspec.teller.table import Entry, Predicate, Table

# By target, and then by PIR op.
Entries = Mapping[str, Mapping[str, Entry]]


def entries(spec: Spec) -> Entries:
    """No test can refute a target that is not run, so a spec enters its table only by naming it."""
    targets = [name for name, info in TARGETS.items() if info.path or name in spec.targets]
    return {target: {op: _entry(spec, target, op) for op in spec.operator.pir} for target in targets}


def table(target: str, from_specs: Iterable[Entries]) -> Table:
    ops: dict[str, Entry] = {}
    for own in from_specs:
        for op, entry in own.get(target, {}).items():
            ops[op] = ops[op] + entry if op in ops else entry
    return Table(target, dict(sorted(ops.items())))


def _entry(spec: Spec, target: str, op: str) -> Entry:
    rules = [rule for rule in spec.operator.rules_of(target) if rule.target]
    teller, faults = (
        [_predicate(spec, rule, op) for rule in rules if rule.teller is kind] for kind in (True, False)
    )
    return Entry([spec.path.name], teller, faults)


def _predicate(spec: Spec, rule: Rule, op: str) -> Predicate:
    try:
        when = rule.when and expanded(spec, rule.when)
        arguments = _arguments(spec, when or "0", op)
    except expression.ExpressionError:
        when, arguments = rule.when, None
    shared = {part: getattr(rule, part) for part in ("kind", "reason", "file", "line", "partial", "link")}
    package = TARGETS[str(rule.target)].package
    versions = {package: f"=={rule.release}"} if package and rule.release else rule.versions
    return Predicate(when=when, arguments=arguments, versions=versions, **shared)


def _arguments(spec: Spec, when: str, op: str) -> dict[str, Recovery]:
    found: dict[str, Recovery] = {}
    for read in expression.names(when):
        owner, _, part = read.partition(".")
        if owner != "case" and not any(hidden_from_graphs(spec, read)):
            name = part if owner == "form" else owner
            source = spec.renames[op].get(name, name)
            role = "input" if name in spec.operator.inputs else "attr"
            found[name] = {"is": source.text} if isinstance(source, Expression) else {role: source}
    return found
