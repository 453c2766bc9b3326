"""An edit changes only the cases that it touches."""

import itertools
import json
import random
import re
import shutil

import pytest
import yaml

from opspec.core.case import CASE_ID
from opspec.core.errors import SpecError
from opspec.core.formats import plan as plans
from opspec.spec.files import BUNDLED, find
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.spec.plan.planner import plan_from

KNOWN = """
version: 1
target: onnx
release: "2.1.0"
skip: [{id: mine, kind: crash, reason: r, ops: [{specs: [conv2d], when: groups == 2 and stride == 2}]}]
"""
RULE = "targets: {tensorrt: {skip: [{when: groups == 2 or dilation == 1, kind: crash, reason: r}]}}\ncases:"


def ids(project, op="conv2d"):
    return re.findall(CASE_ID, (project.out / f"test_{op}.py").read_text())


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.fixture
def conv2d(project):
    path = project.write("specs/conv2d.yaml", (BUNDLED / "conv2d.yaml").read_text())
    project.generate()
    return path


@pytest.mark.parametrize(
    ("old", "new", "is_new"),
    [
        ("stride: [1, 2,", "stride: [3, 1, 2,", lambda case: case.attrs["stride"].value == 3),
        ("dtype: float32", "dtype: [float16, float32]", lambda case: case.inputs["x"].dtype == "float16"),
        ("attrs:", "attrs:\n  name: {values: [a], optional: true}", lambda case: "name" in case.attrs),
        ("dtype: float32", "dtype: float32\n    edges: [7]", None),
        ("dtype: float32", "dtype: float32\n    edges: [height, 'kernel[0]']", None),
        ("groups: [1, 2, 4]", "groups: [4, 2, 1]", None),
        ("cases:", RULE, lambda case: True),
    ],
)
def test_an_edit_keeps_every_case_and_adds_only_what_it_needs(project, opspec, conv2d, old, new, is_new):
    before = ids(project)
    edit(conv2d, old, new)
    assert opspec("generate", "--check").status == 1
    project.generate()
    added = [case for case in plan(load(conv2d)) if case.id not in before]
    # A broad rule needs the most, because each pair must come again outside it, in both modes.
    assert set(before) <= set(ids(project)) and len(added) < len(before) * 0.6
    assert (added and all(map(is_new, added))) if is_new else not added
    assert opspec("generate", "--check").status == 0


def test_a_new_known_fault_only_adds_cases(project, conv2d):
    before = ids(project)
    project.write("specs/known/mine.yaml", KNOWN)
    project.generate()
    assert set(before) <= set(ids(project))


def test_a_value_that_is_taken_back_leaves_the_plan_as_it_was(project, conv2d):
    before = plans.path_of(conv2d).read_text()
    for old, new in [("[1, 2, [2, 1]]", "[1, 2, [2, 1], 3]"), ("[1, 2, [2, 1], 3]", "[1, 2, [2, 1]]")]:
        edit(conv2d, old, new)
        project.generate()
    assert plans.path_of(conv2d).read_text() == before


def test_a_copy_that_is_edited_at_once_starts_from_the_bundled_plan_and_afresh_does_not(project, opspec):
    path = project.write("specs/conv2d.yaml", (BUNDLED / "conv2d.yaml").read_text())
    edit(path, "stride: [1, 2,", "stride: [3, 1, 2,")
    bundled = {case.id for case in plan(load(BUNDLED / "conv2d.yaml"))}
    project.generate()
    assert bundled < set(ids(project))
    assert opspec("generate", "--afresh").status == 0
    assert ids(project) == [case.id for case in plan_from(load(path)).cases] and not bundled < set(
        ids(project)
    )
    assert opspec("generate", "--check").status == 0


def test_every_command_sees_the_stored_plan_in_any_folder(project, opspec, conv2d):
    edit(conv2d, "stride: [1, 2,", "stride: [3, 1, 2,")
    project.generate()
    moved = shutil.copytree(project.specs, project.root / "elsewhere")
    assert re.findall(CASE_ID, opspec("cases", moved / "conv2d.yaml").out) == ids(project)


def test_rows_that_were_one_case_part_when_an_edge_tells_them_apart(project):
    spec = "let: {big: [false, true]}\ninputs: {x: {dtype: int32, shape: [[2]], edges: [%s]}}"
    project.spec(spec % "0")
    project.generate()
    [before] = ids(project, "tanh")
    cases = project.plan(spec % "9 if big else 0")
    assert cases[0].id == before and [case.lets["big"] for case in cases] == [False, True]


def test_a_lower_cover_gives_fewer_cases(project):
    spec = "attrs: {a: [0, 1, 2], b: [0, 1, 2], c: [0, 1, 2]}\ncover: %s"
    project.spec(spec % "all")
    project.generate()
    assert len(project.plan(spec % 2)) < 15 < len(ids(project, "tanh"))


def pairs(cases, avoided="False"):
    rows = [{name: attr.value for name, attr in case.attrs.items()} for case in cases]
    return {
        pair for row in rows if not eval(avoided, {}, row) for pair in itertools.combinations(row.items(), 2)
    }


@pytest.mark.parametrize("seed", range(20))
def test_after_any_edits_the_plan_covers_what_a_fresh_one_does_and_is_settled(project, seed):
    rng, last = random.Random(seed), plans.NO_PLAN
    for _ in range(4):
        attrs = {name: rng.sample(range(5), rng.randint(3, 4)) for name in "abcd"}
        when = f"{rng.choice('ab')} < {rng.choice('cd')}"
        body = {"extends": "unary", "attrs": attrs, "require": [f"a + d != {rng.randint(2, 6)}"]}
        body["targets"] = {"onnx": {"skip": [{"when": when, "kind": "crash", "reason": "r"}]}}
        spec = load(project.spec(yaml.safe_dump(body), stress=True))
        try:
            fresh = plan_from(spec).cases
        except SpecError:
            continue
        cases, last = plan_from(spec, last)
        assert pairs(cases) == pairs(fresh) and pairs(cases, when) == pairs(fresh, when)
        assert plan_from(spec, last) == (cases, last)
    assert last.cases


def test_each_bundled_spec_has_a_plan_and_each_plan_a_spec():
    assert {plans.path_of(path) for path in find([BUNDLED])} == set(BUNDLED.glob("plans/*"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"cases": [', '"cases": [\n<<<<<<< HEAD', "merge conflict"),
        ('"version": 1', '"version": 2', "upgrade opspec"),
        ('"choices": {', '"choices": 1, "other": {', "Expected `object`"),
    ],
)
def test_a_damaged_plan_is_named_and_afresh_replaces_it(opspec, conv2d, old, new, message):
    edit(plans.path_of(conv2d), old, new)
    ran = opspec("generate")
    assert ran.status == 2 and "plans/conv2d.json" in ran.err and message in ran.err
    assert opspec("generate", "--afresh").status == opspec("generate", "--check").status == 0


def test_another_file_in_the_place_of_a_plan_is_kept(project, opspec):
    project.spec("extends: unary")
    mine = project.write("specs/plans/tanh.json", json.dumps({"mine": 1}))
    assert opspec("generate").status == opspec("generate", "--afresh").status == 2
    assert json.loads(mine.read_text()) == {"mine": 1}
