"""Export specs, and run the files against the stand-ins in harness/."""

import importlib.util
import subprocess
import sys
import unittest
from pathlib import Path
from types import SimpleNamespace

import paddle
import pytest

from opspec.spec.plan import plan_all


@pytest.fixture(scope="session")
def hostile():
    code = 'a "quote", \'another\', """, C:\\new\\, */ | <script>{{ x }}\nimport os\r\u2028 '
    return (code + "不支持动态形状，请改用静态形状。") * 3


@pytest.fixture(scope="session")
def export(new_project, repository):
    """From a format's module and the bodies of specs by op, to what their files do when they run."""

    def run(module, **bodies):
        project = new_project()
        planned = plan_all([project.spec(body, op) for op, body in bodies.items()])
        exported = module.files(planned)
        paths = [project.write(f"out/{name}", text) for name, text in exported.texts.items()]
        ruff = [
            sys.executable,
            "-m",
            "ruff",
            "check",
            "--no-cache",
            "--config",
            repository / "pyproject.toml",
        ]
        lint = subprocess.run([*ruff, *paths], capture_output=True, text=True)
        assert lint.returncode == 0, lint.stdout + lint.stderr
        assert not any("import opspec" in text or "from opspec" in text for text in exported.texts.values())
        return SimpleNamespace(
            cases={case.id: case for _, cases in planned for case in cases},
            left_out=exported.left_out,
            files=list(exported.texts),
            again=lambda: module.files(planned) == exported,
            tests=[test for path in paths for test in _ran(path)],
        )

    return run


def _ran(path):
    paddle.enable_static()
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parent / "harness")
        spec.loader.exec_module(module)
    for suite in unittest.defaultTestLoader.loadTestsFromModule(module):
        for test in suite:
            result = test.run(unittest.TestResult())
            assert result.wasSuccessful(), (result.errors + result.failures)[0][1]
            test.skip_reason = result.skipped[0][1] if result.skipped else None
            yield test
