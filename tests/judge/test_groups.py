"""A case that fails only with others fails, with the smallest group and a command that shows it again."""

import random
import re
import shlex
from pathlib import Path

import pytest

from opspec.judge.smallest import smallest_group
from opspec.workers.runner import Pack

CONVERTERS = f"--converters={Path(__file__).with_name('sharing.py')}"
VECTORS = "[[2], [3], [4], [5]]"


def write(project, op, rest="", shapes=VECTORS):
    call = "paddle.sin" if op == "sin" else f"paddle.nn.functional.{op}"
    project.spec(
        f"version: 1\nop: {op}\ncall: {call}\npir: pd_op.{op}\nrequire: [case.precision == 'fp32']\n"
        f"inputs: {{x: {{dtype: float32, shape: {shapes}}}}}\n{rest}",
        op,
    )


def failures(ran):
    return [record for record in ran.records if record["verdict"] == "failed"]


def assert_shown_again(project, ran):
    command = shlex.split(re.search(r"To show it again: opspec (.*)", ran.out)[1])
    assert project.opspec(*command).status == 1
    alone = command[: next(k for k, word in enumerate(command) if word in ("--pack", "--after"))]
    assert project.opspec(*alone).status == 0


@pytest.mark.parametrize(
    ("op", "rest", "options", "sizes"),
    [
        ("tanh", "", [], [2]),
        ("relu", "", [], [2]),
        ("leaky_relu", "attrs: {negative_slope: [0.1, 0.5]}", [], [2]),
        ("elu", "attrs: {alpha: [1.0, 0.5]}", ["--pack-size=1"], [1, 1]),
    ],
)
def test_a_fault_between_two_cases_of_an_op(project, op, rest, options, sizes):
    write(project, op, rest)
    project.generate()
    ran = project.pytest(CONVERTERS, *options)
    assert ran.status == 1 and failures(ran)
    assert all(
        list(map(len, record["group"])) == sizes and record["id"] in record["group"][-1]
        for record in failures(ran)
    )
    assert "for review" not in ran.out
    assert_shown_again(project, ran)


def test_state_that_one_ops_converter_leaves_for_another(project):
    for op in ("sigmoid", "silu", "softsign"):
        write(project, op)
    project.generate()
    ran = project.pytest(CONVERTERS)
    groups = {
        tuple(case.partition("-")[0] for pack in record["group"] for case in pack) for record in failures(ran)
    }
    assert groups == {("sigmoid", "softsign")} and len(failures(ran)) == 4
    assert_shown_again(project, ran)


def test_a_case_that_fails_by_itself_does_not_hide_a_fault_between_others(project):
    write(project, "sin", shapes="[[2], [3], [2, 2], [4], [5]]")
    project.generate()
    failed = {
        tuple(record["case"]["inputs"]["x"]["opt"]): record for record in failures(project.pytest(CONVERTERS))
    }
    assert {shape: bool(record["group"]) for shape, record in failed.items()} == {
        (2,): True,
        (5,): True,
        (2, 2): False,
    }


def test_a_pack_that_is_only_slow_is_no_fault(project):
    write(project, "tanh")
    project.write(
        "slow.py",
        """
        import time
        from opspec.tensorrt import converter, trt

        @converter("pd_op.tanh")
        def tanh(network, paddle_op, inputs):
            time.sleep(1.3)
            return network.add_activation(inputs[0], trt.ActivationType.TANH).get_output(0)
        """,
    )
    project.generate()
    assert project.pytest("--converters=slow.py", "--case-timeout=5").status == 0


def test_a_baseline_holds_a_fault_between_cases(project):
    write(project, "tanh")
    project.generate()
    assert project.pytest(CONVERTERS, "--baseline=b.json", "--update-baseline").status == 0
    ran = project.pytest(CONVERTERS, "--baseline=b.json")
    assert ran.status == 0 and "3 xfailed" in ran.out


@pytest.mark.parametrize("seed", range(30))
def test_the_group_that_is_found_is_the_one_that_matters(seed):
    rng = random.Random(seed)
    packs = [Pack(k, [(k, n) for n in range(rng.randint(1, 9))]) for k in range(rng.randint(1, 4))]
    cases = [case for pack in packs for case in pack.cases]
    keep = rng.choice(packs[-1].cases)
    needed = {keep, *rng.sample(cases, min(len(cases), rng.randint(1, 3)))}
    found = smallest_group(
        packs, lambda group: needed <= {case for pack in group for case in pack.cases}, keep
    )
    assert [case for pack in found for case in pack.cases] == sorted(needed)
    assert smallest_group(packs, lambda group: False) is None
