"""The project as a whole: its wheel, its imports, its docs, and what earlier releases stored."""

import ast
import collections
import graphlib
import importlib
import re
import shutil
import statistics
import subprocess
import sys
import zipfile

import pytest

from opspec.core.formats import baseline
from opspec.core.formats import plan as plans
from opspec.core.registry.discovery import installed
from opspec.spec.files import BUNDLED, find
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.spec.teller.table import Table


def test_the_wheel_works_outside_the_checkout_with_its_families(project, repository, tmp_path_factory):
    built = tmp_path_factory.mktemp("built")
    for name in ("generator", "specs", "templates"):
        shutil.copytree(repository / name, built / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(repository / name, built)
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "."], cwd=built, check=True)
    zipfile.ZipFile(next(built.glob("*.whl"))).extractall(built / "site")
    # Ahead of the checkout, which is installed too.
    environment = {"PYTHONPATH": str(built / "site")}
    project.spec("extends: unary")
    where = project.process("-c", "from opspec.spec.files import BUNDLED; print(BUNDLED)", env=environment)
    assert where.out.startswith(str(built / "site"))
    assert project.opspec("generate", env=environment).status == 0
    ran = project.process("-m", "pytest", "generated_tests", env=environment)
    assert ran.status == 0 and "25 passed" in ran.out
    shipped = {path.relative_to(built / "site/opspec") for path in (built / "site/opspec").rglob("*.*")}
    sources = [path for name in ("specs", "templates") for path in (built / name).rglob("*.*")]
    assert {path.relative_to(built) for path in sources} <= shipped


@pytest.fixture(scope="module")
def imports(repository):
    """For each module, those of opspec that it imports."""
    root = repository / "generator"
    modules = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.rglob("*.py")
    }

    def imported(path):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                names = [f"{node.module}.{alias.name}" for alias in node.names]
                yield from (name if name in modules else node.module for name in names)

    return {name: set(imported(path)) & modules.keys() for name, path in modules.items()}


def test_imports_have_no_cycles(imports):
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports)


def test_each_part_imports_only_those_listed_before_it(imports, repository):
    table = (repository / "docs/architecture.md").read_text().partition("| part | job |")[2].split("\n\n")[0]
    parts = [name for row in table.splitlines()[2:] for name in re.findall(r"`(\w+)[./]", row.split("|")[1])]
    for module, others in imports.items():
        if module not in ("opspec", "opspec.__main__"):
            place = parts.index(module.split(".")[1])
            assert not [other for other in others if parts.index(other.split(".")[1]) > place], module


def test_generic_code_names_no_target(repository):
    root = repository / "generator/opspec"
    naming = {
        str(path.relative_to(root))
        for path in root.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and node.value in installed() and "targets" not in path.parts
    }
    # The last two name the Python package `tensorrt`, and that key of inference.yml.
    assert naming == {
        "core/registry/bundled.py",
        "suites/export/pir_test.py",
        "suites/export/autoscan_test.py",
        "tensorrt/library.py",
        "models/verify/shipped.py",
    }


def nodes(folder, kind):
    for path in folder.rglob("*.py"):
        yield from (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, kind))


@pytest.mark.parametrize("part", ["core", "spec", "reports"])
def test_generic_code_names_no_op(repository, part):
    texts = [str(node.value) for node in nodes(repository / "generator/opspec" / part, ast.Constant)]
    assert texts and not [text for text in texts if re.search(r"pd_op\.\w", text)]


def test_no_two_classes_have_one_name(repository):
    names = collections.Counter(node.name for node in nodes(repository / "generator", ast.ClassDef))
    assert names.most_common(1)[0][1] == 1, names.most_common(3)


def test_the_tests_are_laid_out_as_the_package_is(repository):
    parts, tests = (
        {path.relative_to(root).parts[0] for path in root.glob(pattern)}
        for root, pattern in [
            (repository / "generator/opspec", "*/*.py"),
            (repository / "tests", "*/**/test_*.py"),
        ]
    )
    assert tests - {"stored"} == parts


def test_the_example_target_uses_only_the_public_interface(repository):
    example = "".join(path.read_text() for path in repository.glob("examples/*/opspec_*/*.py"))
    assert set(re.findall(r"(?:from|import) (opspec\b\S*)", example)) == {"opspec.targets"}
    for folder in ("generator/opspec", "specs", "templates"):
        files = [path for path in (repository / folder).rglob("*.*") if path.suffix != ".pyc"]
        assert not [path for path in files if "openvino" in path.read_text().lower()]


def test_onnx_trt_is_written_on_public_names(imports):
    assert imports["opspec.targets.onnx_trt"] == {
        "opspec.targets",
        "opspec.tensorrt",
        "opspec.targets.exporter",
    }


def test_the_planners_page_shows_the_real_plan(project, opspec, repository):
    spec, cases = re.findall(r"```\w+\n(.*?)```", (repository / "docs/planner.md").read_text(), re.DOTALL)
    assert opspec("cases", project.write("example.yaml", spec)).out == cases


def test_the_catalogue_is_wide_short_and_has_no_excuses_on_tensorrt():
    specs = [load(path) for path in find([BUNDLED])]
    assert len({next(iter(spec.operator.pir)) for spec in specs}) >= 100
    assert statistics.median(len(spec.path.read_text().splitlines()) for spec in specs) <= 25
    kinds = {rule.kind for spec in specs for rule in spec.operator.rules if rule.target == "tensorrt"}
    assert kinds <= {"not_supported", "not_implemented"}


def test_the_catalogue_has_no_lint(opspec):
    assert opspec("check", BUNDLED).err == ""


def test_links_in_the_docs_lead_somewhere(repository):
    for page in [*repository.glob("*.md"), *(repository / "docs").rglob("*.md")]:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
        for link, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)", prose):
            target = page.parent / link if link else page
            assert target.exists(), f"{page.name}: {link}"
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower()) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page.name}: {link}#{anchor}"


def test_the_tutorial_does_what_it_says(project, repository):
    text = (repository / "docs/tutorial.md").read_text()
    spec, rule = re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)
    first, fixed = re.findall(r"```python\n(.*?)```", text, re.DOTALL)

    def stages(spec, converter):
        project.write("specs/softshrink.yaml", spec)
        project.write("my_converters.py", converter)
        project.generate()
        ran = project.pytest("--converters=my_converters.py")
        return {
            (record["verdict"], record["stage"]) for record in ran.records if record["verdict"] != "skipped"
        }

    assert stages(spec, first) == {("passed", "agreed"), ("failed", "mismatch"), ("failed", "declined")}
    assert stages(spec + rule, fixed) == {("passed", "agreed"), ("xfailed", "declined")}


@pytest.fixture
def stored(project, repository):
    shutil.copytree(repository / "tests/stored/1", project.root, dirs_exist_ok=True)
    return project


def test_a_stored_spec_and_table_open_whole(stored):
    spec = load(stored.specs / "scale.yaml")
    assert "scale=7.0" in str([case for case in plan(spec) if not case.stress][-1])
    path = stored.out / "teller_tensorrt.json"
    assert Table.read(path).to_json() == path.read_text()


def test_a_stored_suite_says_to_generate_again_and_then_has_the_verdicts_that_were_stored(stored, opspec):
    ran = stored.pytest()
    assert ran.status == 2 and "test_scale.py. Run `make generate`" in ran.out and "Traceback" not in ran.out
    stored.generate()
    assert stored.pytest().status == 0
    assert opspec("report", "results.jsonl", "--since=stored.jsonl", "--out=report.html").status == 0
    page = (stored.root / "report.html").read_text()
    # The stored suite has no stress case, and not each pair in both modes.
    assert "22 cases are new, and 0 were not" in page
    for part in ("broke", "fixed"):
        assert "<td" not in re.search(rf'<table id="{part}".*?</table>', page, re.DOTALL)[0]


def test_a_stored_script_runs(stored):
    assert stored.process("repro.py").out == "They agree.\n"


def test_stored_known_faults_and_a_stored_baseline_open_whole(project, repository):
    shutil.copytree(repository / "tests/stored/known-1", project.root, dirs_exist_ok=True)
    path = project.specs / "known/paddle2onnx-2.1.0.json"
    assert baseline.text(baseline.read(path)) == path.read_text()
    rules = [rule for rule in load(project.specs / "scale.yaml").operator.rules if rule.target == "onnx"]
    assert [(rule.fault, rule.kind, rule.reason) for rule in rules] == [
        ("no-float64", "not_implemented", "It takes no float64."),
        ("scale-0d-gains-axis", "wrong_shape", "A 0-D tensor comes out with shape [1]."),
        ("scale-integers-through-float32", "wrong_result", "It keeps the fraction."),
    ]
    project.generate()
    ran = project.pytest("--target=onnx", f"--baseline={path}")
    assert ran.status == 0 and {record["values"] for record in ran.records} == {"compared", "recorded"}


def test_a_stored_plan_and_a_stored_record_open_whole(project, repository):
    shutil.copytree(repository / "tests/stored/plan-1", project.root, dirs_exist_ok=True)
    spec, record = project.specs / "scale.yaml", project.specs / "known/paddle2onnx-2.1.0.json"
    stored = plans.read(spec)
    assert stored.text() == plans.path_of(spec).read_text()
    assert {case.id for case in stored.cases} <= {case.id for case in plan(load(spec))}
    assert baseline.text(baseline.read(record), is_record=True) == record.read_text()
    assert "declined" in {entry.stage for entry in baseline.read(record)["onnx"].cases.values()}


def test_each_slip_of_the_benchmark_still_fits_its_converter(repository, monkeypatch):
    monkeypatch.syspath_prepend(repository)
    slips = importlib.import_module("benchmarks.slips.__main__").slips()
    assert len({ast.dump(ast.parse(slip.source())) for slip in slips}) == 40
