"""What specs put into the teller tables."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from opspec.core import expression
from opspec.core.case import IN_PLACE
from opspec.core.chain import is_chain
from opspec.core.registry.discovery import installed
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.spec import files
from opspec.spec.files import KNOWN
from opspec.spec.load import load
from opspec.spec.model import Expression, Spec
from opspec.spec.rules import expanded, not_in_graph
from opspec.spec.teller.matching import TableRule
from opspec.spec.teller.recovery import Recovery
from opspec.spec.teller.table import Entry, Table

# The keys are a target, and then a PIR op.
Entries = Mapping[str, Mapping[str, Entry]]


def entries(spec: Spec, variants: Iterable[Variant] | None = None, release: str | None = None) -> Entries:
    """Return a spec's entries for these variants, or else for each installed target with no options.

    They hold the known faults of `release`, or else those of each target's newest.
    """
    return {
        target.label: {op: _entry(spec, target, release, op) for op in spec.operator.pir_ops}
        for target in variants or map(Variant.parse, installed())
        # No test can disprove the table of a target that is not run, so a spec enters it only by naming it.
        if target.info.implementation or target.name in spec.targets
    }


def table(target: str, from_specs: Iterable[Entries]) -> Table:
    ops: dict[str, Entry] = {}
    for spec_entries in from_specs:
        for op, entry in spec_entries.get(target, {}).items():
            ops[op] = ops[op] + entry if op in ops else entry
    return Table(target, dict(sorted(ops.items())))


def table_for(ops: Collection[str], variant: Variant, release: str | None, folders: Sequence[Path]) -> Table:
    """Read only these ops' specs, as all would take seconds. One in an earlier folder hides later ones."""
    found: dict[str, Entry] = {}
    for folder in folders:
        missing = [op for op in ops if op not in found]
        paths = sorted({path for op in missing for path in files.mentioning(op, folder)})
        ops_of = table(variant.label, (entries(load(path), [variant], release) for path in paths)).ops
        found |= {op: ops_of[op] for op in missing if op in ops_of}
    return Table(variant.label, found)


def up_to_date(spec: Spec, target: str, generated: Table | None) -> Table:
    """Return the table of a spec's ops. Known faults are as they are now, and the rest as generated."""
    now = table(target, [entries(spec, [Variant.parse(target)])])
    if generated is None:
        return now
    ops = {}
    for op in now.ops.keys() & generated.ops.keys():
        rules = [rule for rule in generated.ops[op].predicates if not rule.file.startswith(f"{KNOWN}/")]
        ops[op] = replace(now.ops[op], predicates=[*(r for r in now.ops[op].predicates if r.fault), *rules])
    return Table(target, ops)


def _entry(spec: Spec, target: Variant, release: str | None, op: str) -> Entry:
    rules = [rule for rule in spec.operator.rules_of(target.name, release, target.options) if rule.target]
    is_twin = op not in spec.operator.pir
    rules = [
        replace(
            rule,
            when=None if rule.when == IN_PLACE else rule.when and rule.when.replace(IN_PLACE, str(is_twin)),
        )
        for rule in rules
        if is_twin or rule.when != IN_PLACE
    ]
    teller, faults = (
        [_for_op(spec, rule, op) for rule in rules if rule.teller is kind] for kind in (True, False)
    )
    # A fault of a chain may lie in any of its ops, so it says nothing about this one.
    return Entry([spec.path.name], teller, [] if is_chain(spec.operator.call) else faults)


def _for_op(spec: Spec, rule: Rule, op: str) -> TableRule:
    """Return the rule as a table holds it for one PIR op."""
    try:
        when = rule.when and expanded(spec, rule.when)
        arguments = _arguments(spec, when or "0", op)
    except expression.ExpressionError:
        when, arguments = rule.when, None
    package = installed()[str(rule.target)].package
    versions = {package: f"=={rule.release}"} if package and rule.release else rule.versions
    return TableRule(**vars(replace(rule, when=when, versions=versions, options=None)), arguments=arguments)


def _arguments(spec: Spec, when: str, op: str) -> dict[str, Recovery]:
    found: dict[str, Recovery] = {}
    for read in expression.names(when):
        owner, _, part = read.partition(".")
        if owner != "case" and not any(not_in_graph(spec, read)):
            name = part if owner == "form" else owner
            source = spec.renames[op if op in spec.renames else op[:-1]].get(name, name)
            if isinstance(source, Expression):
                found[name] = {"is": source.text}
            else:
                found[name] = {"input": source} if name in spec.operator.inputs else {"attr": source}
    return found
