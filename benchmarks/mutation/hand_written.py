"""Whether Paddle's own tests fail on a mutant. As a pytest plugin, this notes the lines of each test."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Generator, Mapping
from pathlib import Path

import pytest

from benchmarks.mutation.tree import Line, Planted, Tree

_NOTES = "OPSPEC_LINES_BY_TEST"
_lines_by_test: dict[str, set[Line]] = {}


def lines_by_test(tree: Tree) -> dict[str, set[Line]]:
    """Return the lines of each test that passes as the tree is."""
    with tempfile.NamedTemporaryFile() as notes:
        _run(tree.root, ["-p", __name__], {_NOTES: notes.name})
        return dict(pickle.load(notes))


def catches(tree: Tree, planted: Planted, lines: Mapping[str, set[Line]]) -> bool:
    tests = [test for test, run in lines.items() if planted.is_reached_by(run)]
    with tree.with_fault(planted) as root:
        return bool(tests) and _run(root, ["-x", *tests], {}) != 0


def _run(root: Path, arguments: list[str], environment: Mapping[str, str]) -> int:
    command = [sys.executable, "-m", "opspec", "paddle-tests", f"--paddle-source={root}", *arguments]
    status = subprocess.run(command, env={**os.environ, **environment}, capture_output=True, check=False)
    if status.returncode > 1:
        raise SystemExit(status.stderr.decode())
    return status.returncode


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    with Tree(Path(item.config.option.opspec_paddle_source)).traced() as lines:
        yield
    _lines_by_test[_name(item.nodeid)] = lines


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if not report.passed:
        _lines_by_test.pop(_name(report.nodeid), None)


def pytest_sessionfinish() -> None:
    Path(os.environ[_NOTES]).write_bytes(pickle.dumps(_lines_by_test))


def _name(node_id: str) -> str:
    return node_id.rpartition("/")[2]
