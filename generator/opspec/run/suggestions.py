"""After failures: group them by op and cause, and find the simplest `when` that sets each group apart."""

from __future__ import annotations

import collections
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from opspec.outcome import Stage

Record = Mapping[str, Any]
# A test's text, and a bit for each case of which it holds.
Test = tuple[str, int]

_KINDS = {
    Stage.DECLINED.value: "not_implemented",
    Stage.BUILD_ERROR.value: "not_implemented",
    Stage.CONVERT_ERROR.value: "crash",
    Stage.CRASH.value: "crash",
    Stage.TIMEOUT.value: "crash",
    Stage.MISMATCH.value: "wrong_result",
    Stage.SPEC_FAULT.value: "reference",
}
_MOST_TESTS = 3
_MOST_ALTERNATIVES = 3
# Conjunctions are sought among this many tests.
_SHORTLIST = 40


def suggestions(records: Sequence[Record]) -> Iterator[str]:
    failures: dict[str, list[Record]] = collections.defaultdict(list)
    for record in records:
        if record["verdict"] == "failed":
            failures[record["op"]].append(record)
    for op, failed in sorted(failures.items()):
        agreed = [own["case"] for own in records if own["op"] == op and own["stage"] == Stage.AGREED.value]
        groups: dict[tuple[str, str], list[Record]] = collections.defaultdict(list)
        for record in failed:
            groups[record["stage"], cause(record["message"])].append(record)
        for (stage, _), group in sorted(groups.items()):
            yield f"{op}: {len(group)} with {stage}, such as {group[0]['id']}: {_gist(group[0]['message'])}"
            if stage in _KINDS:
                yield f"    {_advice(group, agreed)} (kind: {_KINDS[stage]})"
        # One fault can show in many ways, as a write out of bounds does.
        if len(groups) > 1 and all(stage in _KINDS for stage, _ in groups):
            yield f"{op}: all {len(failed)} together\n    {_advice(failed, agreed)}"


def _advice(failed: Sequence[Record], agreed: Sequence[Record]) -> str:
    when = separating([record["case"] for record in failed], agreed)
    if when is None:
        return "no simple `when` tells them from the passes: the data may decide"
    return f"for review, when: {when}" if when else "for review: nothing passed, so a rule needs no `when`"


def cause(message: str) -> str:
    """A message without the numbers and names that differ from case to case."""
    return re.sub(r"\(.*?\)|\[.*?\]|\w*\d[\w.]*", "#", _gist(message))


def _gist(message: str) -> str:
    return " ".join(" ".join(message.splitlines()[: 1 + message.startswith(("killed", "exited"))]).split())[
        :200
    ]


def separating(failed: Sequence[Record], passed: Sequence[Record]) -> str | None:
    """An expression that holds of each failed case and of no passed one; empty if there are no passes."""
    if not passed:
        return ""
    tests = list(_tests([*failed, *passed]))
    left = (1 << len(failed)) - 1
    passes = (1 << len(passed)) - 1 << len(failed)
    alternatives: list[str] = []
    while left:
        best = _conjunction(tests, left, passes)
        if best is None or len(alternatives) == _MOST_ALTERNATIVES:
            return None
        alternatives.append(best[0])
        left &= ~best[1]
    return " or ".join(alternatives)


def _conjunction(tests: Sequence[Test], failures: int, passes: int) -> Test | None:
    """The shortest that holds of the most failures and of no pass."""
    distinct = {held & (failures | passes): text for text, held in reversed(tests) if held & failures}
    order = {text: k for k, (text, _) in enumerate(tests)}
    ranked = sorted(distinct, key=lambda held: (-(held & failures).bit_count(), (held & passes).bit_count()))
    clean = [held for held in ranked[_SHORTLIST:] if not held & passes]
    shortlist = sorted(ranked[:_SHORTLIST] + clean, key=lambda held: order[distinct[held]])
    best: Test | None = None
    for size in range(1, _MOST_TESTS + 1):
        for chosen in itertools.combinations(shortlist, size):
            held = chosen[0]
            for other in chosen[1:]:
                held &= other
            if held and not held & passes and (best is None or held.bit_count() > best[1].bit_count()):
                best = " and ".join(distinct[own] for own in chosen), held
        if best and best[1] == failures:
            break
    return best


def _tests(cases: Sequence[Record]) -> Iterator[Test]:
    """Simplest first."""
    features = [_features(case) for case in cases]
    found: list[tuple[int, str, int]] = []

    def add(cost: int, text: str, holds: list[bool]) -> None:
        found.append((cost, text, sum(1 << k for k, true in enumerate(holds) if true)))

    for name in dict.fromkeys(name for own in features for name in own):
        values = [own.get(name) for own in features]
        distinct = list({repr(value): value for value in values}.values())
        detail = 4 * name.endswith(".shape")
        numbers = all(type(value) in (int, float) for value in distinct if value is not None)
        guard = f"{name} is not None and " * (None in distinct)
        for value in distinct:
            same = [own == value for own in values]
            equal, unequal = ("is", "is not") if value is None else ("==", "!=")
            add(
                detail,
                name
                if value is True
                else f"not {name}"
                if value is False and None not in distinct
                else f"{name} {equal} {value!r}",
                same,
            )
            add(detail + 2, f"{name} {unequal} {value!r}", [not true for true in same])
        if numbers:
            for bound in sorted({0, *(value for value in distinct if value is not None)}, key=abs):
                add(
                    1 + 2 * bool(bound),
                    f"{guard}{name} < {bound}",
                    [v is not None and v < bound for v in values],
                )
                add(
                    1 + 2 * bool(bound),
                    f"{guard}{name} > {bound}",
                    [v is not None and v > bound for v in values],
                )
        elif all(isinstance(value, str | None) for value in distinct):
            for pair in itertools.combinations([value for value in distinct if value], 2):
                add(3, f"{name} in {list(pair)!r}", [value in pair for value in values])
    return ((text, held) for _, text, held in sorted(found, key=lambda test: test[0]))


def _features(case: Record) -> dict[str, Any]:
    """Expressions, and their values for this case."""
    found = {"case.mode": case["mode"], "case.precision": case["precision"]}
    firsts = {name: given[0] if isinstance(given, list) else given for name, given in case["inputs"].items()}
    for name, tensor in firsts.items():
        found |= {
            f"{name}.dtype": tensor["dtype"],
            f"{name}.rank": len(tensor["opt"]),
            f"form.{name}": tensor["form"],
        }
        found[f"{name}.shape"] = tensor["opt"]
        if isinstance(case["inputs"][name], list):
            found[f"len({name} or [])"] = len(case["inputs"][name])
        found[f"any({name}.dynamic or [])"] = tensor["min"] != tensor["max"]
        found[f"0 in ({name}.shape or [])"] = 0 in tensor["opt"]
    for (a, first), (b, second) in itertools.combinations(firsts.items(), 2):
        found[f"({a}.rank or 0) - ({b}.rank or 0)"] = len(first["opt"]) - len(second["opt"])
    for name, value in {**case["attrs"], **case.get("lets", {})}.items():
        found |= {name: value, f"is_list({name})": isinstance(value, list)}
    return found | {f"form.{name}": form for name, form in case["forms"].items()}
