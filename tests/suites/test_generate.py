import json
import os
import runpy
import shutil
import subprocess
import sys

import pytest

from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.spec.teller.table import Table

UNARY = "extends: unary\n"
AWKWARD = 'a "quote", it\'s \\n \\ | */ <script>alert(1)</script> `x` {{ 1 }}\nnext line 中文 \u2028 """ inf'


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_output_is_the_same_from_run_to_run_and_untouched_if_current(project, opspec):
    project.spec(UNARY)
    for seed, out in (("1", "generated_tests"), ("2", "again")):
        assert project.opspec("generate", "--out", out, env=os.environ | {"PYTHONHASHSEED": seed}).status == 0
    assert snapshot(project.out) == snapshot(project.root / "again")
    inodes = {path: path.stat().st_ino for path in project.out.iterdir()}
    assert "up to date" in opspec("generate").out
    assert inodes == {path: path.stat().st_ino for path in project.out.iterdir()}


def test_check_fails_on_stale_output_and_writes_nothing(project, opspec):
    project.spec(UNARY)
    assert opspec("generate", "--check").status == 1 and not project.out.exists()
    project.generate()
    assert opspec("generate", "--check").status == 0
    suite = project.out / "test_tanh.py"
    suite.write_text(suite.read_text().replace("float32", "int32"))
    assert opspec("generate", "--check").out.startswith("stale: generated_tests/test_tanh.py\n")
    project.generate()
    assert "int32" not in suite.read_text()


def test_a_comment_a_moved_key_and_a_known_faults_reason_change_no_suite(project, opspec):
    rule = "targets: {tensorrt: {skip: [{when: x.rank == 9, kind: crash, reason: r}]}}"
    family = project.write("specs/families/mine.yaml", f"version: 1\nextends: unary\n{rule}\n")
    known = "version: 1\ntarget: onnx\nrelease: '1'\n"
    known += "skip: [{id: a, kind: crash, reason: %s, ops: [{specs: [tanh]}]}]"
    project.write("specs/known/mine.yaml", known % "Old.")
    project.spec("extends: mine\ncover: 2\nattrs: {a: {values: [1, 2], optional: true}}")
    project.generate()
    before = (project.out / "test_tanh.py").read_text(), (project.specs / "plans/tanh.json").read_text()
    family.write_text("# A comment.\n" + family.read_text())
    project.write("specs/known/mine.yaml", known % "New.")
    project.spec("attrs: {a: {optional: true, values: [1, 2]}}\n\nextends: mine\ncover: 2")
    suite = runpy.run_path(str(project.out / "test_tanh.py"))["SUITE"]
    assert suite.staleness is None
    assert [(rule.reason, rule.line) for rule in suite.spec.operator.rules] == [("r", 4), ("New.", 4)]
    project.generate()
    assert before == (
        (project.out / "test_tanh.py").read_text(),
        (project.specs / "plans/tanh.json").read_text(),
    )


def test_without_its_specs_a_suite_still_has_the_bundled_known_faults(project):
    project.spec("extends: unary_float")
    project.generate()
    before, after = (runpy.run_path(str(project.out / "test_tanh.py"))["SUITE"] for _ in range(2))
    faults = {(rule.fault, rule.release) for rule in before.spec.operator.rules}
    shutil.rmtree(project.specs)
    assert after.staleness is None and len(faults) > 3
    assert {(rule.fault, rule.release) for rule in after.spec.operator.rules} == faults


def test_a_second_process_plans_nothing_again(project):
    project.spec(UNARY)
    assert project.opspec("generate").status == 0
    script = "from opspec.suites.generate import generate; generate.output_of = lambda *_, **__: 1 / 0"
    assert (
        project.process("-c", f"{script}; from opspec.cli import main; exit(main(['generate']))").status == 0
    )


def test_a_new_family_beside_the_spec_is_noticed(project, opspec):
    project.spec(UNARY)
    opspec("generate")
    project.write("specs/families/unary.yaml", "version: 1\ninputs: {x: {dtype: int32, shape: [[1]]}}")
    assert "1 suite, 1 case;" in opspec("generate").out


def test_suites_of_deleted_specs_go_and_other_files_stay(project, opspec):
    project.spec(UNARY)
    gone = project.spec(UNARY, op="sin")
    mine = project.write("generated_tests/test_mine.py", "def test_it(): pass")
    project.generate()
    copy = project.write("generated_tests/test_sin_copy.py", (project.out / "test_sin.py").read_text())
    gone.unlink()
    project.generate()
    assert sorted(path.name for path in project.out.glob("*.py")) == [mine.name, copy.name, "test_tanh.py"]
    assert mine.read_text() == "def test_it(): pass"
    assert list(Table.read(project.out / "teller_tensorrt.json").ops) == ["pd_op.tanh"]


def test_generating_one_spec_keeps_the_others_in_the_tables(project, opspec):
    paths = [project.spec(UNARY, op=op) for op in ("sin", "tanh")]
    for path in paths:
        opspec("generate", path)
    assert opspec("generate", "--check").status == 0


@pytest.mark.parametrize("name", ["test_tanh.py", "teller_onnx.md", "teller_onnx.json"])
def test_a_file_that_opspec_did_not_write_is_never_replaced(project, opspec, name):
    project.spec(UNARY)
    project.write(f"generated_tests/{name}", "mine")
    ran = opspec("generate")
    assert ran.status == 2 and "opspec did not write it" in ran.err
    assert snapshot(project.out) == {name: b"mine"}


def test_a_broken_spec_leaves_the_output_as_it_was(project, opspec):
    project.spec(UNARY)
    project.generate()
    before = snapshot(project.out)
    project.spec(UNARY + "cover: 1")
    project.spec(UNARY, op="sin")
    assert opspec("generate").status == 2
    assert snapshot(project.out) == before


def test_text_stays_text_and_the_suite_passes_the_linter(project, repository):
    rule = {"when": "a != '|`'", "kind": "not_supported", "reason": AWKWARD}
    body = f"{UNARY}attrs: {{a: [{json.dumps(AWKWARD)}, .inf]}}\n"
    body += f"targets: {{onnx: {{teller: [{json.dumps(rule)}]}}}}"
    path = project.write('specs/"odd" 名\'.yaml', project.spec(body).read_text())
    (project.specs / "tanh.yaml").unlink()
    project.generate()
    suite = runpy.run_path(str(project.out / "test_tanh.py"))["SUITE"]
    assert suite.cases == plan(load(path)) and suite.staleness is None
    assert suite.spec.operator.rules[0].reason == AWKWARD
    assert Table.read(project.out / "teller_onnx.json").ops["pd_op.tanh"].predicates[0].reason == AWKWARD
    row = (project.out / "teller_onnx.md").read_text().splitlines()[-1]
    assert row.replace("\\\\", "").replace("\\|", "").count("|") == 5
    assert "<script>" not in row and "中文" in row
    for command in (["check"], ["format", "--check"]):
        assert (
            project.process(
                "-m", "ruff", *command, "--config", repository / "pyproject.toml", project.out
            ).status
            == 0
        )


@pytest.mark.parametrize(
    "mishap",
    [
        pytest.param("import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (3000, 3000))", id="no room"),
        pytest.param(
            "import os, pathlib; pathlib.Path.replace = lambda *_: os.kill(os.getpid(), 9)", id="killed"
        ),
    ],
)
def test_after_a_mishap_each_file_is_old_or_new_and_the_next_run_cleans_up(project, mishap):
    project.spec(UNARY)
    project.generate()
    old = snapshot(project.out)
    project.spec(UNARY + "attrs: {a: [1, 2, 3]}")
    ran = project.process("-B", "-c", f"from opspec.cli import main; {mishap}; exit(main(['generate']))")
    assert ran.status == -9 or (
        ran.status == 2 and ran.err.startswith("cannot write generated_tests/test_tanh.py")
    )
    assert {name: (project.out / name).read_bytes() for name in old} == old
    project.generate()
    assert snapshot(project.out).keys() == old.keys() and snapshot(project.out) != old
    assert [path.name for path in (project.out / "__pycache__").iterdir()] == ["opspec.json"]


def test_two_at_once_leave_what_one_would(project, opspec):
    for op in ("sin", "cos", "tan", "exp"):
        project.spec(UNARY, op=op)
    command = [sys.executable, "-m", "opspec", "generate"]
    assert [
        process.wait() for process in [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    ] == [0] * 3
    assert opspec("generate", "--check").status == 0


def test_planning_imports_neither_paddle_nor_tensorrt(project):
    project.spec(UNARY)
    script = (
        "import sys; from opspec.cli import main; main(['check']); main(['cases', 'specs/tanh.yaml']); "
        "main(['generate']); exit(any(name.startswith(('paddle', 'tensorrt')) for name in sys.modules))"
    )
    assert project.process("-c", script).status == 0


def test_progress_shows_on_a_terminal_alone(project):
    for op in ("sin", "cos"):
        project.spec("extends: unary", op=op)
    screen, terminal = os.openpty()
    with open(screen, "rb", buffering=0) as shown, open(terminal, "wb") as stderr:
        subprocess.run([sys.executable, "-m", "opspec", "generate"], stderr=stderr, check=True)
        assert shown.read(100).startswith(
            b"".join(b"\r\x1b[Kplanning %d/2" % k for k in range(3)) + b"\r\x1b[K"
        )
    assert project.opspec("check").err == ""
