"""A spec as people save it plans the same cases."""

import os

import pytest

from opspec.spec.load import load
from opspec.spec.plan import plan

CLEAN = """\
version: 1
op: scale
call: paddle.scale
pir: pd_op.scale
inputs:
  x: {dtype: float32, shape: {ranks: [0, 2]}}
attrs:
  scale: {values: [0.00001, 2.0], form: [literal, feed]}
  bias: {values: [0.00001, 2.0], form: [literal, feed], optional: true}
  bias_after_scale: [true, false]
"""
MERGED = CLEAN.replace("scale: {values", "scale: &number {values").replace(
    "bias: {values: [0.00001, 2.0], form: [literal, feed],", "bias: {<<: *number,"
)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("crlf.yaml", CLEAN.replace("\n", "\r\n")),
        ("bom.yaml", "\ufeff" + CLEAN),
        ("chinese.yaml", "# 缩放：逐元素\n" + CLEAN.replace("attrs:", "attrs:  # 属性，参数")),
        ("marked.yaml", f"---\n{CLEAN}...\n"),
        ("closed.yaml", f"---\n{CLEAN}---\n"),
        ("python.yaml", CLEAN.replace("true", "True").replace("false", "False")),
        ("exponent.yaml", CLEAN.replace("0.00001", "1e-5")),
        ("merged.yaml", MERGED),
        ("spaces.yaml", CLEAN.replace("\n", "  \n").rstrip("\n")),
        ("my specs/the scale.yml", CLEAN),
    ],
)
def test_it_plans_the_same(project, opspec, name, text):
    expected = opspec("cases", project.write("clean.yaml", CLEAN), "--json").out
    path = project.write(name, "")
    path.write_bytes(text.encode())
    assert opspec("cases", path, "--json").out == expected != ""


def test_a_family_merges_mappings_replaces_lists_and_adds_rules(project):
    project.write(
        "specs/families/mine.yaml",
        """
        version: 1
        inputs:
          x: {dtype: [float32, int32], shape: [[2]]}
        attrs:
          a: {range: [0, 1], optional: true}
        targets:
          onnx:
            versions: {paddle2onnx: "==2.1.0"}
            skip: [{when: x.rank == 9, kind: crash, reason: Unreachable but inherited.}]
        """,
    )
    spec = load(
        project.spec("""
        extends: mine
        inputs:
          x: {dtype: int64}
        attrs:
          a: {values: [7]}
        targets:
          onnx:
            skip: [{when: a == 7, kind: crash, reason: Its own.}]
        """)
    )
    assert {str(case).split(maxsplit=3)[3] for case in plan(spec)} == {"x=int64[2] a=7", "x=int64[2]"}
    assert [(rule.source, rule.versions) for rule in spec.operator.rules] == [
        ("families/mine.yaml:9", {"paddle2onnx": "==2.1.0"}),
        ("tanh.yaml:12", {"paddle2onnx": "==2.1.0"}),
    ]


def test_a_family_beside_the_spec_comes_before_the_bundled_one(project):
    assert len({len(case.inputs["x"].declared) for case in project.plan("extends: unary")}) == 5
    project.write("specs/families/unary.yaml", "version: 1\nextends: unary\ninputs: {x: {shape: [[7]]}}")
    assert {tuple(case.inputs["x"].shape) for case in project.plan("extends: unary")} == {(7,)}


def test_a_letter_that_the_locale_lacks_is_shown_as_an_escape(project):
    path = project.spec("extends: unary\nskip: [{kind: reference, when: x.rank == 0, reason: Déjà vu.}]")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    ran = project.opspec("show", path, env=os.environ | ascii_only)
    assert ran.status == 0 and "D\\xe9j\\xe0 vu." in ran.out
