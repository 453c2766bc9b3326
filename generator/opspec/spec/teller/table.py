"""A target's teller table, its JSON form, and its verdict on an op."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opspec.core.expression import ExpressionError
from opspec.core.formats import Format
from opspec.core.op_view import OpView
from opspec.core.terms import Mode, Precision
from opspec.spec.teller.matching import TableRule

VERSION = 1
_RULE_FIELDS = ("when", "kind", "reason", "file", "line", "partial", "versions", "link", "arguments")


@dataclass(frozen=True)
class Entry:
    # The files of the specs that test this op.
    specs: list[str]
    # The teller rules, in order. The first that matches declines the op.
    predicates: list[TableRule]
    # The skip rules, which say where the op is admitted and yet does not work.
    faults: list[TableRule]

    def __add__(self, other: Entry) -> Entry:
        def joined(first: list[Any], second: list[Any]) -> list[Any]:
            return first + [item for item in second if item not in first]

        return Entry(
            joined(self.specs, other.specs),
            joined(self.predicates, other.predicates),
            joined(self.faults, other.faults),
        )

    def refusal(
        self, op: OpView, mode: Mode, precision: Precision
    ) -> tuple[TableRule, ExpressionError | None] | None:
        """Return the first rule that keeps the op out. One that fails does so too, as in the C++ marker."""
        for rule in self.predicates:
            try:
                if rule.declines(op, mode, precision):
                    return rule, None
            except ExpressionError as error:
                return rule, error
        return None

    def as_json(self) -> dict[str, Any]:
        return {
            "specs": self.specs,
            "predicates": [rule.as_json(_RULE_FIELDS) for rule in self.predicates],
            "faults": [rule.as_json(_RULE_FIELDS) for rule in self.faults],
        }


@dataclass(frozen=True)
class Table:
    version: int = field(default=VERSION, kw_only=True)
    target: str
    # An op that is not here is declined.
    ops: Mapping[str, Entry]

    def to_json(self) -> str:
        ops = {op: entry.as_json() for op, entry in self.ops.items()}
        return (
            json.dumps({"version": VERSION, "target": self.target, "ops": ops}, indent=1, ensure_ascii=False)
            + "\n"
        )

    @staticmethod
    def read(path: Path) -> Table:
        return Format("a teller table", VERSION, Table, "run `opspec generate`", strict=TableRule).read(path)


def file_name(target: str, suffix: str = ".json") -> str:
    return f"teller_{target}{suffix}"
