"""What a case's outcome would mean to a user, whether or not it was expected."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opspec.core.outcome import Stage
from opspec.core.rule import RuleKind
from opspec.core.terms import Status, Term


class Harm(Term):
    """These are in order, from the worst."""

    WRONG = "wrong result"
    CRASH = "crash"
    # The converter or its teller says openly that it does not take the op.
    REFUSED = "refused"
    UNTESTED = "not tested"
    NONE = "agrees"

    @property
    def rank(self) -> int:
        return list(Harm).index(self)


def harm_of(record: Mapping[str, Any]) -> Harm:
    """`record` is a line of a results file."""
    stage, rules = record["stage"] and Stage(record["stage"]), record["rules"]
    if stage is Stage.AGREED:
        return Harm.NONE
    if stage in (None, Stage.SPEC_FAULT, Stage.OPSPEC_FAULT) or record["verdict"] == Status.SKIPPED:
        return Harm.UNTESTED
    is_expected = record["verdict"] != Status.FAILED
    # An op that is kept out never reaches the converter.
    if is_expected and any(rule["teller"] for rule in rules):
        return Harm.REFUSED
    if stage is Stage.CONVERT_ERROR and is_expected and record["rule"] is not None:
        return Harm.CRASH if RuleKind(rules[record["rule"]]["kind"]).is_fault else Harm.REFUSED
    if stage is Stage.MISMATCH:
        return Harm.WRONG
    return Harm.CRASH if stage in RuleKind.CRASH.stages else Harm.REFUSED
