"""Files of rewrites."""

import pytest

from opspec.spec import known, rewrites
from opspec.spec.files import BUNDLED, find

HEAD = "version: 1\nrewrites:\n  mine:\n    does: It helps.\n"
OPS = "    ops: [pd_op.tanh]\n"
TANH = "extends: unary\n"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (OPS, "3:3: a rewrite has exactly one of chain, json, pdmodel, fold"),
        (f"{OPS}    chain: return x\n    fold: {{}}\n", "3:3: a rewrite has exactly one of"),
        ("    chain: return x\n", "3:3: add the key 'ops'"),
        ("    ops: [tanh]\n    chain: return x\n", "5:11: ops: expected a PIR op, such as pd_op.gelu"),
        (f"{OPS}    chain: paddle.tanh(x)\n", "6:12: a chain ends with `return`"),
        (f"{OPS}    chain: return open(x)\n", "6:12: a chain can use only"),
        (f"{OPS}    chain: return paddle.save(x, 'f')\n", "6:12: paddle.save reaches outside"),
        (f"{OPS}    chain: return x\n    when: x.size > 1\n", "7:11: an input has no .size"),
        (f"{OPS}    chain: return x\n    let: {{k: open(1)}}\n", "7:14: unknown function 'open'"),
        (f"{OPS}    chian: return x\n", "6:5: unknown key 'chian'; did you mean 'chain'?"),
    ],
)
def test_a_mistake_is_located(project, opspec, body, message):
    project.spec(TANH)
    project.write("specs/rewrites/mine.yaml", HEAD + body)
    ran = opspec("check")
    assert ran.status == 2 and f"mine.yaml:{message}" in ran.err


def test_two_files_cannot_share_an_id(project, opspec):
    project.spec(TANH)
    for name in ("a", "b"):
        project.write(f"specs/rewrites/{name}.yaml", f"{HEAD}{OPS}    chain: return x\n")
    assert "b.yaml:3:3: 'mine' is already at rewrites/a.yaml:3" in opspec("check").err


def test_a_rule_must_name_a_rewrite_that_there_is(project, opspec):
    rule = "{kind: crash, reason: It fails., rewrites: [gelu-by-tan]}"
    project.spec(f"{TANH}targets: {{onnx: {{skip: [{rule}]}}}}")
    ran = opspec("check")
    assert ran.status == 2 and "no rewrite 'gelu-by-tan'; did you mean 'gelu-by-tanh'?" in ran.err


def test_a_users_rewrite_comes_first_and_replaces_the_bundled_one_of_its_id(project):
    project.write("specs/rewrites/mine.yaml", HEAD.replace("mine", "two-scales-as-one") + "    fold: {}\n")
    first, *others = rewrites.for_folder(project.specs).values()
    assert (first.id, first.does) == ("two-scales-as-one", "It helps.")
    assert len(others) == len(rewrites.for_folder(BUNDLED)) - 1
    assert rewrites.own(project.specs) == [first]


def test_a_folder_of_specs_may_be_called_rewrites(project):
    spec = project.write("specs/rewrites/tanh.yaml", "version: 1\nop: tanh\n")
    project.write("specs/rewrites/mine.yaml", f"{HEAD}    fold: {{}}\n")
    assert find([project.specs]) == [spec]
    assert [rewrite.id for rewrite in rewrites.own(project.specs)] == ["mine"]


def test_the_bundled_faults_name_rewrites_that_there_are():
    rules = [rule for file in known.files_for(BUNDLED) for rule in file.with_rewrites]
    assert len(rewrites.named_by(rules, BUNDLED)) > 40


def test_version_1_opens_whole(repository):
    chain, slope, flatten, fold = rewrites.own(repository / "tests/stored/rewrites-1/specs")
    assert (chain.made_by, chain.when, chain.let) == (
        {"x": ["pd_op.scale"]},
        ["x.dtype == 'float32'", "x_bias == 0"],
        {"twice": "2 * x_scale"},
    )
    assert (slope.edit.format, slope.edit.floats) == ("pir", ["negative_slope"])
    assert (flatten.edit.attrs, flatten.edit.outputs) == ({"axis": "start_axis"}, ["XShape"])
    assert (flatten.edit.type, fold.ops, fold.reading_shapes) == ("flatten2", (), ["pd_op.shape64"])


def test_a_newer_version_is_refused(project, opspec):
    project.spec(TANH)
    project.write("specs/rewrites/mine.yaml", "version: 2\nsteps: []\n")
    assert "version 2 is newer than this opspec" in opspec("check").err
