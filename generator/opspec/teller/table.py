"""A target's teller table, its JSON form, and its verdict on an op."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opspec.errors import OpspecError, not_utf8
from opspec.expression import ExpressionError, evaluate
from opspec.teller.recovery import Recovery, scope_of
from opspec.teller.view import OpView

VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Predicate:
    """A rule, as it applies to one PIR op."""

    # None for the whole op.
    when: str | None
    kind: str
    reason: str
    file: str
    line: int
    partial: bool = False
    versions: Mapping[str, str] = field(default_factory=dict)
    link: str | None = None
    # How to read each name in `when` off the op. A known fault lacks those that a graph cannot show.
    arguments: Mapping[str, Recovery] | None

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"

    def matches(self, op: OpView, mode: str, precision: str) -> bool:
        """Raises ExpressionError if the op does not show what the rule asks."""
        if self.when is None:
            return True
        if self.arguments is None:
            raise ExpressionError("a graph does not show what it depends on")
        scope = scope_of(op, self.arguments)
        scope.update({"case.mode": mode, "case.precision": precision})
        return bool(evaluate(self.when, scope))

    @staticmethod
    def from_json(given: Mapping[str, Any]) -> Predicate:
        rule = Predicate(**given)
        texts = [rule.when or "", rule.kind, rule.reason, rule.link or "", *rule.versions.values()]
        texts += [own.get("input") or own.get("attr") or own["is"] for own in (rule.arguments or {}).values()]
        if not isinstance(rule.partial, bool) or not all(isinstance(text, str) for text in texts):
            raise TypeError(f"the rule of {rule.source} has a field of the wrong type")
        return rule


@dataclass(frozen=True)
class Entry:
    # The files of the specs that test this op.
    specs: list[str]
    # The teller rules, in order: the first that matches declines the op.
    predicates: list[Predicate]
    # The skip rules: where the op is admitted and yet does not work.
    faults: list[Predicate]

    def __add__(self, other: Entry) -> Entry:
        def joined(ours: list[Any], theirs: list[Any]) -> list[Any]:
            return ours + [item for item in theirs if item not in ours]

        return Entry(
            *(joined(getattr(self, part), getattr(other, part)) for part in ("specs", "predicates", "faults"))
        )

    @staticmethod
    def from_json(given: Mapping[str, Any]) -> Entry:
        rules = (list(map(Predicate.from_json, given[part])) for part in ("predicates", "faults"))
        return Entry(given["specs"], *rules)


@dataclass(frozen=True)
class Table:
    target: str
    # An op that is not here is declined.
    ops: Mapping[str, Entry]

    def declining(self, op: OpView, mode: str, precision: str) -> Predicate | None:
        """The first predicate that keeps a listed op out, if any."""
        for predicate in self.ops[op.name].predicates:
            try:
                if predicate.matches(op, mode, precision):
                    return predicate
            except ExpressionError as error:
                raise OpspecError(
                    f"{predicate.source}: this teller rule fails on {op.name}: {error}"
                ) from error
        return None

    def to_json(self) -> str:
        return (
            json.dumps({"version": VERSION, **vars(self)}, indent=1, ensure_ascii=False, default=vars) + "\n"
        )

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
