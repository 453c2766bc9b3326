"""Small specs written on the spot, and opspec run as a user runs it."""

import json
import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

from opspec import cli
from opspec.core.errors import SpecError
from opspec.spec.load import load
from opspec.spec.plan import plan

HEAD = "version: 1\nop: {op}\ncall: paddle.{op}\npir: pd_op.{op}\n"


@dataclass
class Ran:
    status: int
    out: str
    err: str = ""
    records: tuple = ()


class Project:
    """A user's folder, with specs/ and generated_tests/."""

    def __init__(self, root):
        self.root = root
        self.specs, self.out = root / "specs", root / "generated_tests"

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def spec(self, body, op="tanh", stress=False):
        """The body follows four lines of head, unless it has a head of its own."""
        text = textwrap.dedent(body).lstrip("\n")
        text = text if text.startswith("version") else HEAD.format(op=op) + text
        return self.write(f"specs/{op}.yaml", text if stress else f"{text.rstrip()}\nstress: false\n")

    def plan(self, body, stress=False):
        return plan(load(self.spec(body, stress=stress)))

    def problems(self, body):
        """Each as "line:column: message"."""
        with pytest.raises(SpecError) as caught:
            self.plan(body)
        return [f"{p.place.line}:{p.place.column}: {p.message}" for p in caught.value.problems]

    def generate(self):
        assert cli.main(["generate", str(self.specs), "--out", str(self.out)]) == 0

    def process(self, *arguments, **options):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.root,
            capture_output=True,
            text=True,
            timeout=600,
            **options,
        )
        return Ran(done.returncode, done.stdout, done.stderr)

    def opspec(self, *arguments, **options):
        return self.process("-m", "opspec", *arguments, **options)

    def pytest(self, *arguments):
        results = self.root / "results.jsonl"
        ran = self.process("-m", "pytest", self.out, f"--results={results}", *arguments)
        ran.records = (
            [json.loads(line) for line in results.read_text().splitlines()] if results.exists() else []
        )
        return ran


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)


@pytest.fixture(scope="session")
def new_project(tmp_path_factory):
    """For a project that several tests share."""
    return lambda: Project(tmp_path_factory.mktemp("project"))


@pytest.fixture
def opspec(capsys):
    """The command, in this process."""

    def run(*arguments):
        capsys.readouterr()
        status = cli.main(list(map(str, arguments)))
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def lite_python(repository):
    python = repository / ".venv-lite/bin/python"
    if not python.exists() and "CI" not in os.environ:
        pytest.skip("Paddle-Lite is not set up: run `make lite`")
    return str(python)
