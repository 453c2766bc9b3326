"""An edited copy of a bundled spec keeps the known faults of its op."""

import pytest

from opspec.spec.files import BUNDLED, RETIRED, find
from opspec.spec.load import load

EMBEDDING = (BUNDLED / "embedding.yaml").read_text()


def faults(path):
    return [(rule.fault, rule.release, rule.when) for rule in load(path).operator.rules if rule.fault]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("embedding", "dims:", "# Mine.\ndims:"),
        ("embedding", "[0, 3, -1]", "[0, 1, 2]"),
        ("lookup", "op: embedding", "op: lookup"),
    ],
)
def test_a_copy_has_the_same_faults_and_no_warning(project, opspec, name, old, new):
    path = project.write(f"specs/{name}.yaml", EMBEDDING.replace(old, new))
    assert faults(path) == faults(BUNDLED / "embedding.yaml") != [] and opspec("check").err == ""


def test_so_has_a_spec_with_an_edited_copy_of_its_family(project):
    family = (BUNDLED / "families/unary_float.yaml").read_text()
    path = project.spec("extends: unary_float", "lgamma")
    before = faults(path)
    project.write("specs/families/unary_float.yaml", family.replace("-100, ", "-50, "))
    assert faults(path) == before != []
    project.write("specs/families/unary_float.yaml", "version: 1\nextends: unary")
    assert not faults(path)


def test_an_edited_copy_passes_on_the_converter_that_has_those_faults(project, repository):
    project.write("specs/embedding.yaml", EMBEDDING.replace("[0, 3, -1]", "[0, 3, -1, 5]"))
    project.generate()
    ran = project.pytest("--target=paddle-trt", f"--paddle-source={repository / 'build/paddle-3.3.1'}")
    assert ran.status == 0 and {"recorded", "excused"} <= {record["values"] for record in ran.records}


def test_a_condition_that_has_lost_its_name_is_reported_everywhere(project, opspec, repository):
    text = (BUNDLED / "softplus.yaml").read_text().replace("passes_threshold", "is_large")
    path = project.write("specs/softplus.yaml", text)
    assert set(faults(path)) < set(faults(BUNDLED / "softplus.yaml"))
    warning = "specs/softplus.yaml:2:1: warning: the known fault softplus-clipped-at-threshold of paddle-trt"
    for ran in (opspec("check"), opspec("generate")):
        assert ran.status == 0 and warning in ran.err and "unknown name 'passes_threshold'" in ran.err
    source = f"--paddle-source={repository / 'build/paddle-3.3.1'}"
    assert warning in project.pytest("--target=paddle-trt", source, "-k", "dynamic").out


def test_a_condition_that_fails_on_a_new_value_still_holds_for_the_others(project, opspec):
    text = (BUNDLED / "flip.yaml").read_text()
    path = project.write("specs/flip.yaml", text + "\ncases: [{axis: null}]\n")
    assert faults(path) == faults(BUNDLED / "flip.yaml")
    ran = opspec("check")
    assert (
        ran.status == 0 and "is not applied to 1 case, because its condition cannot be evaluated" in ran.err
    )


def test_retired_families_work_but_are_neither_used_nor_offered(project):
    retired = {path.stem for path in RETIRED.iterdir()}
    assert not retired & {name for path in find([BUNDLED]) for name in load(path).origin.families}
    for name in retired:
        assert name in load(project.spec(f"extends: [unary, {name}]")).origin.families
    [problem] = project.problems("extends: zzz")
    assert "unary_float" in problem and "not_in_onnx" not in problem
