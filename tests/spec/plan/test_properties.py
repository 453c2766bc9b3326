"""Random specs, against a brute force that shares no code with the planner."""

import itertools
import random

import pytest
import yaml

from opspec.core.case import POINTS, at
from opspec.core.errors import SpecError

ABSENT = None


def random_spec(rng):
    names = [f"a{k}" for k in range(rng.randint(3, 5))]

    def test():
        a, b = rng.sample(names, 2)
        return rng.choice(
            [f"{a} != {b}", f"({a} or 0) + ({b} or 0) < {rng.randint(3, 5)}", f"{a} != 1 or x.rank == 2"]
        )

    def rule(kind):
        a, b = rng.sample(names, 2)
        when = rng.choice([f"{a} == 1", f"{a} == 0 and {b} == 1", f"{a} == 1 and case.mode == 'static'"])
        return {"when": when, "kind": kind, "reason": "r"}

    attrs = {}
    for k, name in enumerate(names):
        earlier = rng.choice(names[:k] or ["1"])
        attrs[name] = rng.choice(
            [
                {"values": list(range(rng.randint(2, 4)))},
                {"values": [0, 1], "optional": True},
                {"values": [0, 1], "when": f"{earlier} != 0"},
                {"expr": f"list(range(({earlier} or 0) + 2))"},
                {"axis_of": "x"},
            ]
        )
    # Declared in any order: the planner must sort them by what they read.
    declared = dict(rng.sample(list(attrs.items()), len(attrs)))
    return attrs, {
        "dims": {"n": {"min": 1, "opt": 2, "max": 3}},
        "inputs": {"x": {"dtype": ["float32", "int32"], "shape": [[5], ["n", 4]]}},
        "attrs": declared,
        "require": [test() for _ in range(rng.randint(0, 3))],
        "cover": rng.choice([2, 2, 3, "all"]),
        "skip": [rule("reference") for _ in range(rng.randint(0, 1))],
        "targets": {"tensorrt": {"skip": [rule("crash") for _ in range(rng.randint(0, 2))]}},
    }


def holds(text, row):
    x, case = type("X", (), {"rank": row["rank"]}), type("Case", (), {"mode": row["mode"]})
    return eval(text, {**row, "x": x, "case": case})


def brute_force(attrs, spec):
    rows = [
        {"dtype": dtype, "rank": rank, "mode": mode, "precision": precision}
        for dtype, rank, mode, precision in itertools.product(
            ["float32", "int32"], [1, 2], ["static", "dynamic"], ["fp32", "fp16"]
        )
        if (precision == "fp32" or dtype == "float32") and (mode == "static" or rank == 2)
    ]

    def choices(domain, row):
        if not holds(domain.get("when", "True"), row):
            return [ABSENT]
        if "axis_of" in domain:
            return range(-row["rank"], row["rank"])
        return (domain.get("values") or holds(domain["expr"], row)) + [ABSENT] * domain.get("optional", False)

    for name, domain in attrs.items():
        rows = [row | {name: value} for row in rows for value in choices(domain, row)]
    return [row for row in rows if all(holds(text, row) for text in spec["require"])]


def as_row(attrs, case):
    x = case.inputs["x"]
    row = {"dtype": x.dtype, "rank": len(x.declared), "mode": case.mode, "precision": case.precision}
    return row | {name: case.attrs[name].value if name in case.attrs else ABSENT for name in attrs}


def combinations(rows, strength):
    return {group for row in rows for group in itertools.combinations(row.items(), strength)}


@pytest.mark.parametrize("seed", range(80))
def test_the_plan_is_valid_and_covers(project, seed):
    attrs, spec = random_spec(random.Random(seed))
    valid = brute_force(attrs, spec)
    references = [rule["when"] for rule in spec["skip"]]
    rules = references + [rule["when"] for rule in spec["targets"]["tensorrt"]["skip"]]
    listed = [(name, value) for name, domain in attrs.items() for value in domain.get("values", ())]
    listed += [("dtype", "float32"), ("dtype", "int32"), ("rank", 1), ("rank", 2)]
    reachable = all(any(row[name] == value for row in valid) for name, value in listed)
    if not reachable or not all(any(holds(when, row) for row in valid) for when in rules):
        with pytest.raises(SpecError, match=r"no valid case|no case is valid"):
            project.plan(yaml.safe_dump(spec, sort_keys=False))
        return
    planned = [as_row(attrs, case) for case in project.plan(yaml.safe_dump(spec, sort_keys=False))]
    assert all(row in valid for row in planned)
    strength = len(valid[0]) if spec["cover"] == "all" else spec["cover"]
    for avoided in ([], references, rules):
        ours, theirs = (
            [r for r in rows if not any(holds(w, r) for w in avoided)] for rows in (planned, valid)
        )
        assert combinations(ours, strength) == combinations(theirs, strength)
    for index in range(len(rules)):
        alone = [
            [k == index for k in range(len(rules))] == [holds(when, row) for when in rules] for row in valid
        ]
        assert any(holds(rules[index], row) for row in planned)
        assert not any(alone) or any(alone[valid.index(row)] for row in planned)


@pytest.mark.parametrize("seed", range(40))
def test_a_profile_is_valid_at_every_point_and_as_wide_as_it_can_be(project, seed):
    rng = random.Random(seed)
    step, least = rng.choice([1, 2, 3]), rng.randint(1, 6)
    low, high = rng.randint(1, 6), rng.randint(6, 14)
    cases = project.plan(f"""
        dims: {{a: {{min: {low}, opt: 6, max: {high}}}, b: {{min: 1, opt: 7, max: 9}}}}
        inputs: {{x: {{dtype: int32, shape: [[a, b]]}}}}
        attrs: {{k: {{is: a + b, form: feed}}}}
        require: [a % {step} == 0, a >= {least}, a + b <= 20]
    """)
    [case] = [case for case in cases if case.mode == "dynamic"]
    for point in POINTS:
        a, b = at(case.inputs["x"].shape, point)
        assert a % step == 0 and a >= least and a + b <= 20
        assert at(case.attrs["k"].value, point) == a + b
    sizes = [a for a in range(low, high + 1) if a % step == 0 and a >= least and a + 7 <= 20]
    assert at(case.inputs["x"].shape, "min") == [sizes[0], 1]
    assert at(case.inputs["x"].shape, "max") == [sizes[-1], min(9, 20 - sizes[-1])]


WIDE = "attrs:\n" + "".join(f"  a{k}: [0, 1, 2, 3, 4, 5, 6, 7]\n" for k in range(12))


@pytest.mark.parametrize(
    ("require", "most"),
    [
        (["a0 != a1", "a2 + a3 < 12 or a11 == 0", "a4 <= a9"], 160),
        ([f"{' + '.join(f'a{k}' for k in range(12))} <= 24"], 1000),
    ],
)
def test_twelve_arguments_of_eight_choices_plan_without_the_product(project, require, most):
    cases = project.plan(f"{WIDE}require: {require}")
    rows = [{name: attr.value for name, attr in case.attrs.items()} for case in cases]
    assert all(eval(text, {}, row) for row in rows for text in require)
    wanted = {
        ((f"a{i}", u), (f"a{j}", v))
        for i, j in itertools.combinations(range(12), 2)
        for u, v in itertools.product(range(8), repeat=2)
        if not ("a0 != a1" in require and (((i, j) == (0, 1) and u == v) or ((i, j) == (4, 9) and u > v)))
    }
    assert combinations(rows, 2) == wanted
    assert len(cases) <= most
