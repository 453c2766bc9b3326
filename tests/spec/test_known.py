"""Files of known faults: what they attach to, what is wrong with one, and the catalogue's own."""

import collections
import shutil

import pytest

from opspec.core.formats import baseline
from opspec.core.registry.discovery import installed
from opspec.core.registry.releases import nearest
from opspec.core.registry.variant import Variant
from opspec.judge.verdict import excuse
from opspec.spec import known
from opspec.spec.files import BUNDLED, find, known_files, short_name
from opspec.spec.load import load
from opspec.spec.plan import plan, plan_all

KNOWN = """
version: 1
target: onnx
release: "2.1.0"
skip:
  - id: scalar-gains-axis
    kind: wrong_shape
    reason: A 0-D result has shape [1].
    ops:
      - {specs: [scale], when: x.rank == 0}
"""
TWIN = "    ops: [{specs: [scale]}]\n  - id: scalar-gains-axis\n    kind: crash\n    reason: r\n    ops:"


def faults(path):
    return {rule.fault for rule in load(path).operator.rules if rule.fault}


def test_a_bundled_family_brings_its_faults_to_a_spec_of_ones_own(project):
    path = project.spec("extends: [unary_float, not_in_onnx]", "lgamma")
    assert {"no-converter", "input-dtype-not-mapped", "float64-read-as-another-dtype"} <= faults(path)
    project.generate()
    assert "paddle2onnx has no converter" in (project.out / "teller_onnx.json").read_text()
    ran = project.pytest("--target=onnx")
    assert ran.status == 0 and {record["verdict"] for record in ran.records} == {"xfailed"}


def test_a_bundled_specs_faults_go_with_a_copy_of_it_but_not_with_its_name(project):
    assert not faults(project.spec("extends: unary", "scale"))
    shutil.copy(BUNDLED / "scale.yaml", project.specs)
    assert faults(project.specs / "scale.yaml") == faults(BUNDLED / "scale.yaml") != set()


def test_a_file_of_ones_own_is_read_when_the_tests_run(project, opspec):
    project.spec("extends: unary\nattrs: {scale: 2.0}", "scale")
    project.write("specs/known/mine.yaml", KNOWN)
    project.generate()
    assert project.pytest("--target=onnx").status == 0
    assert "no record" in project.pytest("--target=onnx", "--strict-known").out
    project.write("specs/known/mine.yaml", KNOWN.replace("wrong_shape", "crash"))
    ran = project.pytest("--target=onnx")
    assert ran.status == 1 and {record["verdict"] for record in ran.records} == {"passed", "failed"}
    project.write(
        "specs/known/mine.yaml", KNOWN.replace("skip", "teller").replace("wrong_shape", "not_supported")
    )
    assert {record["verdict"] for record in project.pytest("--target=onnx").records} == {"passed", "xfailed"}
    project.write("specs/known/mine.yaml", KNOWN.replace("kind", "knid"))
    ran = project.pytest("--target=onnx")
    assert "unknown key 'knid'" in ran.out and "1 failed" in ran.out


def test_a_new_fault_may_read_a_name_that_the_suite_does_not_hold(project):
    project.spec("extends: unary\nattrs: {scale: 2.0}\nlet: {rank: x.rank, is_scalar: rank == 0}", "scale")
    project.generate()
    project.write("specs/known/mine.yaml", KNOWN.replace("x.rank == 0", "is_scalar"))
    assert {record["verdict"] for record in project.pytest("--target=onnx").records} == {"passed", "xfailed"}


def test_a_file_of_known_faults_is_not_taken_for_a_spec(project, opspec):
    project.write("specs/known/mine.yaml", KNOWN)
    assert "holds known faults" in opspec("check", "specs/known/mine.yaml").err


def test_a_spec_in_a_folder_called_known_is_still_a_spec(project):
    path = project.spec("extends: unary")
    (project.specs / "known").mkdir()
    moved = path.rename(project.specs / "known/tanh.yaml")
    assert find([project.specs]) == [moved] and not known_files(project.specs)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("version: 1", "version: 2", "1:10: version 2 is newer"),
        ('"2.1.0"', "2.10", "expected a quoted version"),
        ('"2.1.0"', "latest", "'latest' is not a version"),
        ("id: scalar-gains-axis", "id: Scalar", "lower-case words"),
        (
            "[scale]",
            "[scael]",
            "9:18: none of the specs is in a file called scael.yaml; did you mean 'scale'?",
        ),
        ("specs: [scale], ", "", "add `specs` or `families`"),
        ("x.rank", "y.rank", "9:32: unknown name 'y'"),
        ("skip:", "teller:", "'wrong_shape' is not a valid kind"),
        ("    ops:", "    same_cause_as: scalar-gains-axis\n    ops:", "must be the id of an entry"),
        ("    ops:", TWIN, "already on line 5"),
    ],
)
def test_a_mistake_is_located(project, opspec, old, new, expected):
    project.spec("extends: unary", "scale")
    project.write("specs/known/mine.yaml", KNOWN.replace(old, new))
    ran = opspec("check")
    assert ran.status == 2 and ran.err.startswith("specs/known/mine.yaml:") and expected in ran.err


@pytest.mark.parametrize(
    ("version", "release"),
    [("2.1", "2.1.0"), ("2.9", "2.1.0"), ("3.0.1", "3.0"), ("1.0", "2.1.0"), ("0.0.0", "3.0"), ("?", "3.0")],
)
def test_the_nearest_release(version, release):
    assert nearest(["3.0", "2.1.0"], version) == release


@pytest.mark.parametrize("name", ["abs", "max_pool2d", "split", "topk", "conv2d"])
def test_show_prints_a_spec_that_plans_the_same_and_says_where_each_part_is_from(project, opspec, name):
    shown = opspec("show", name).out
    spec, flat = load(BUNDLED / f"{name}.yaml"), load(project.write(f"specs/{name}.yaml", shown))
    assert (
        not flat.origin.families and flat.dims == spec.dims and flat.operator.inputs == spec.operator.inputs
    )
    assert list(flat.arguments) == list(spec.arguments)
    assert [case.id for case in plan(flat)] == [case.id for case in plan(spec)]
    sources = {rule.source for rule in spec.operator.rules}
    assert all(f"{source}\n" in shown for source in sources)


@pytest.fixture(scope="module")
def catalogue():
    return plan_all(find([BUNDLED]))


def test_the_catalogues_specs_hold_no_fault_of_another_converter(catalogue):
    rules = [rule for spec, _ in catalogue for rule in spec.operator.rules if not rule.fault]
    assert {rule.target for rule in rules} == {None, "tensorrt"}


@pytest.mark.parametrize("path", known_files(BUNDLED), ids=lambda path: path.stem)
def test_the_records_and_the_known_faults_explain_each_other(catalogue, path):
    """With `--strict-known`, which holds the records to real runs, no entry can be stale."""
    file = known.read(path)
    if installed()[file.target].implementation is None:
        return
    shown = collections.Counter()
    for label, recorded in baseline.read(path.with_suffix(".json")).items():
        variant = Variant.parse(label)
        planned = [(spec, c) for spec, cases in catalogue for c in cases if c.precision in variant.precisions]
        assert {case.id for _, case in planned} >= recorded.cases.keys(), label
        for spec, case in planned:
            rules = spec.operator.matching(case, file.target, file.release, variant.options)
            # A fault may show only under --repair, when a rewrite has cured the one that hides it.
            shown.update(rule.source for rule in rules if any(o.rewrites for o in rules if o is not rule))
            if record := recorded.cases.get(case.id):
                assert record.stage.value == "agreed" or excuse(record.outcome, rules), (label, case.id)
                assert not record.varies and not record.in_a_group, (label, case.id)
                # What a fault that varies gives on one machine is no guide to another.
                varies = any(rule.partial and rule.fault for rule in rules)
                assert not varies or record.stage.value == "declined", (label, case.id)
                shown.update(rule.source for rule in rules if record.stage in rule.kind.stages)
            elif any(rule.partial for rule in rules):
                # Beside a fault that varies, nothing can be said about the others.
                shown.update(rule.source for rule in rules)
    # An inherited fault may be hidden here, or show in another way.
    exact = [
        item.keys
        for items in file.items.values()
        for item in items
        if not (item.teller or item.is_inherited or item.keys.get("partial"))
    ]
    name = short_name(str(path))
    assert {keys["id"] for keys in exact if not shown[f"{name}:{keys.place.line}"]} == set()
