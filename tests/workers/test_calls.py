"""mypy checks the calls that are sent to workers."""

from mypy import api

CALLS = """
from opspec.core.registry.variant import Variant
from opspec.workers.runner import Runner

def calls(runner: Runner, target: Variant) -> None:
    runner.service(target).converts(["pd_op.relu"])
    runner.service(target).convert(["pd_op.relu"])
    runner.paddle.run("a program")
"""


def test_a_wrong_name_and_a_wrong_argument_are_found(project, repository, monkeypatch):
    path = project.write("calls.py", CALLS)
    monkeypatch.chdir(repository)
    errors = [line for line in api.run([str(path)])[0].splitlines() if ": error:" in line]
    assert [line.split(":")[1] for line in errors] == ["6", "7"]
