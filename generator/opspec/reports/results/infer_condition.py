"""Finding the simplest `when` that is true for some cases and false for the others. Cases come as JSON."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from opspec.core.case import Stress
from opspec.core.notation import CaseJson

# This is a test's text, with a bit for each case for which it is true.
Test = tuple[str, int]

_MOST_TESTS = 3
_MOST_ALTERNATIVES = 3
# Conjunctions are made from at most this many tests.
_SHORTLIST = 40


def infer_condition(failed: Sequence[CaseJson], passed: Sequence[CaseJson]) -> str | None:
    """Return an expression that is true for the failed cases alone. It is empty if none passed."""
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
    """Return the shortest conjunction that is true for the most failures and for no pass."""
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
                best = " and ".join(distinct[cases] for cases in chosen), held
        if best and best[1] == failures:
            break
    return best


def _tests(cases: Sequence[CaseJson]) -> Iterator[Test]:
    """Yield the tests, with the simplest first."""
    features = [_features(case) for case in cases]
    names = dict.fromkeys(name for values in features for name in values)
    found = [test for name in names for test in _comparisons(name, [values.get(name) for values in features])]
    for _, text, holds in sorted(found, key=lambda test: test[0]):
        yield text, sum(1 << k for k, true in enumerate(holds) if true)


def _comparisons(name: str, values: Sequence[Any]) -> Iterator[tuple[int, str, list[bool]]]:
    """Yield the tests of one feature. Each has its cost, its text, and whether it is true for each case."""
    given = list({repr(value): value for value in values if value is not None}.values())
    yield 0, f"{name} is None", [value is None for value in values]
    yield 0, f"{name} is not None", [value is not None for value in values]
    if given == [...]:
        return
    if all(isinstance(value, bool) for value in given):
        yield 0, name, [bool(value) for value in values]
        yield 0, f"not {name}", [not value for value in values]
    # A whole shape is seldom the real cause, so it costs more.
    cost = 4 if name.endswith(".shape") else 0
    for one in given:
        yield cost, f"{name} == {one!r}", [value == one for value in values]
        yield cost + 2, f"{name} != {one!r}", [value != one for value in values]
    if all(type(value) in (int, float) for value in given):
        start = f"{name} is not None and {name}" if None in values else name
        for bound in sorted({0, *given}, key=abs):
            yield 3 if bound else 1, f"{start} < {bound}", [v is not None and v < bound for v in values]
            yield 3 if bound else 1, f"{start} > {bound}", [v is not None and v > bound for v in values]
    elif all(isinstance(value, str) for value in given):
        for pair in itertools.combinations(given, 2):
            yield 3, f"{name} in {list(pair)!r}", [value in pair for value in values]


def _features(case: CaseJson) -> dict[str, Any]:
    """Return expressions with their values here. An input's own value only says whether it is there."""
    found: dict[str, Any] = {"case.mode": case["mode"], "case.precision": case["precision"]}
    found |= Stress(**case.get("stress", {})).names
    firsts = {name: given[0] if isinstance(given, list) else given for name, given in case["inputs"].items()}
    for name, tensor in firsts.items():
        shape = tensor["opt"]
        found |= {name: ..., f"{name}.dtype": tensor["dtype"], f"{name}.rank": len(shape)}
        found |= {f"form.{name}": tensor["form"], f"{name}.shape": shape}
        found[f"any({name}.dynamic or [])"] = tensor["min"] != tensor["max"]
        found[f"(0 in ({name}.shape or []))"] = 0 in shape
        if isinstance(case["inputs"][name], list):
            found[f"len({name} or [])"] = len(case["inputs"][name])
    for (a, first), (b, second) in itertools.combinations(firsts.items(), 2):
        found[f"({a}.rank or 0) - ({b}.rank or 0)"] = len(first["opt"]) - len(second["opt"])
    for name, value in {**case["attrs"], **case.get("lets", {})}.items():
        found |= {name: value, f"is_list({name})": isinstance(value, list)}
    return found | {f"form.{name}": form for name, form in case["forms"].items()}
