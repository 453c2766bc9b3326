"""A target's teller table, its JSON form, and its verdict on an op."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opspec.core.errors import OpspecError, not_utf8
from opspec.core.expression import ExpressionError, evaluate
from opspec.core.op_view import OpView
from opspec.core.rule import Rule
from opspec.core.terms import Mode, Precision
from opspec.spec.teller.recovery import scope_of

VERSION = 1
# These are the fields of a rule that a table holds.
RULE_FIELDS = ("when", "kind", "reason", "file", "line", "partial", "versions", "link", "arguments")


def matches_op(rule: Rule, op: OpView, mode: Mode, precision: Precision) -> bool:
    """Say whether a table's rule matches an op. Raise ExpressionError if the op does not show enough."""
    if rule.when is None:
        return True
    if rule.arguments is None:
        raise ExpressionError("a graph does not show what it depends on")
    scope = scope_of(op, rule.arguments)
    scope.update({"case.mode": mode, "case.precision": precision})
    return bool(evaluate(rule.when, scope))


def _rule_from_json(fields: Mapping[str, Any]) -> Rule:
    rule = Rule(**{"when": fields["when"], "arguments": fields["arguments"], **fields})
    texts = [rule.when or "", rule.reason, rule.link or "", *rule.versions.values()]
    texts += [how.get("input") or how.get("attr") or how["is"] for how in (rule.arguments or {}).values()]
    if not isinstance(rule.partial, bool) or not all(isinstance(text, str) for text in texts):
        raise TypeError(f"the rule of {rule.source} has a field of the wrong type")
    return rule


@dataclass(frozen=True)
class Entry:
    # The files of the specs that test this op.
    specs: list[str]
    # The teller rules, in order. The first that matches declines the op.
    predicates: list[Rule]
    # The skip rules, which say where the op is admitted and yet does not work.
    faults: list[Rule]

    def __add__(self, other: Entry) -> Entry:
        def joined(first: list[Any], second: list[Any]) -> list[Any]:
            return first + [item for item in second if item not in first]

        return Entry(
            joined(self.specs, other.specs),
            joined(self.predicates, other.predicates),
            joined(self.faults, other.faults),
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "specs": self.specs,
            "predicates": [rule.as_json(RULE_FIELDS) for rule in self.predicates],
            "faults": [rule.as_json(RULE_FIELDS) for rule in self.faults],
        }

    @staticmethod
    def from_json(fields: Mapping[str, Any]) -> Entry:
        rules = (list(map(_rule_from_json, fields[part])) for part in ("predicates", "faults"))
        return Entry(fields["specs"], *rules)


@dataclass(frozen=True)
class Table:
    target: str
    # An op that is not here is declined.
    ops: Mapping[str, Entry]

    def declining(self, op: OpView, mode: Mode, precision: Precision) -> Rule | None:
        """Return the first rule that keeps a listed op out, if there is one."""
        for rule in self.ops[op.name].predicates:
            try:
                if matches_op(rule, op, mode, precision):
                    return rule
            except ExpressionError as error:
                raise OpspecError(f"{rule.source}: this teller rule fails on {op.name}: {error}") from error
        return None

    def to_json(self) -> str:
        ops = {op: entry.as_json() for op, entry in self.ops.items()}
        whole = {"version": VERSION, "target": self.target, "ops": ops}
        return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"

    @staticmethod
    def read(path: Path) -> Table:
        try:
            given = json.loads(path.read_text(encoding="utf-8-sig"))
            if given["version"] > VERSION:
                raise OpspecError(
                    f"{path} is a table of version {given['version']}; upgrade opspec to read it"
                )
            return Table(given["target"], {op: Entry.from_json(entry) for op, entry in given["ops"].items()})
        except OSError as error:
            raise OpspecError(f"cannot read {path}: {error.strerror}; run `opspec generate`") from error
        except UnicodeDecodeError as error:
            raise not_utf8(path) from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise OpspecError(f"{path} is not a teller table ({error!r}); run `opspec generate`") from error


def file_name(target: str, suffix: str = ".json") -> str:
    return f"teller_{target}{suffix}"
