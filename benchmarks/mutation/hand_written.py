"""Whether Paddle's own tests fail on a mutant. As a pytest plugin, this notes the lines of each test."""

from __future__ import annotations

import importlib
import os
import pickle
import tempfile
from collections.abc import Callable, Generator, Mapping
from pathlib import Path

import pytest

from benchmarks.mutation.tree import Line, Planted, Tree
from opspec.cli.paddle_tests import arguments_for_pytest

_lines_by_test: dict[str, set[Line]] = {}


def lines_by_test(tree: Tree) -> dict[str, set[Line]]:
    """Return the lines of each test that passes as the tree is."""
    # Each run is a fork of this process, and so need not import these again.
    importlib.import_module("opspec.targets.paddle_trt.checkout")
    with tempfile.TemporaryFile(buffering=0) as notes:
        _run(tree.root, ["-p", __name__], lambda: notes.write(pickle.dumps(_lines_by_test)))
        notes.seek(0)
        return dict(pickle.load(notes))


def catches(tree: Tree, planted: Planted, lines: Mapping[str, set[Line]]) -> bool:
    tests = [test for test, run in lines.items() if planted.is_reached_by(run)]
    with tree.with_fault(planted) as root:
        return bool(tests) and _run(root, ["-x", *tests]) != pytest.ExitCode.OK


def _run(root: Path, arguments: list[str], at_end: Callable[[], object] = lambda: None) -> int:
    """Do what `opspec paddle-tests` does, in a child."""
    if not (child := os.fork()):
        status: int = pytest.ExitCode.INTERNAL_ERROR
        try:
            for descriptor in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
            status = pytest.main([*arguments_for_pytest(root), "--tb=no", *arguments])
            at_end()
        finally:
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status > pytest.ExitCode.TESTS_FAILED:
        raise RuntimeError(f"pytest could not run {arguments} in {root}, and gave the status {status}")
    return status


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    with Tree(Path(item.config.option.opspec_paddle_source)).traced() as lines:
        yield
    _lines_by_test[_name(item.nodeid)] = lines


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if not report.passed:
        _lines_by_test.pop(_name(report.nodeid), None)


def _name(node_id: str) -> str:
    return node_id.rpartition("/")[2]
