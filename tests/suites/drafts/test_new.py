import pytest

from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.suites.drafts.scaffold import NothingRuns, scaffold
from opspec.suites.reference_check import check_reference
from opspec.suites.rewrite_check import RewriteCheck
from opspec.workers.runner import Runner


@pytest.fixture(scope="module")
def runner():
    with Runner() as started:
        yield started


@pytest.mark.parametrize(
    ("function", "lines"),
    [
        ("paddle.topk", ["pir: pd_op.topk", "axis: {axis_of: x", "form: [literal, feed]"]),
        ("paddle.fmax", ["shape: {broadcasts_with: x}", "dtype: {same_as: x}"]),
        ("paddle.nn.functional.log_sigmoid", ["pir: pd_op.logsigmoid", "ranks: [0, 1, 2, 3, 4]"]),
        ("paddle.where", ["pir: pd_op.where", "  y:"]),
        ("paddle.stack", ["count: [2, 1, 3]"]),
        ("paddle.index_select", ["values: {range: [0, 2]}"]),
        ("paddle.kthvalue", ["k: [1, 2, 3]", "k <= min(x.shape"]),
        ("paddle.nn.functional.unfold", ["kernel_sizes: [1, 2, 3]"]),
        ("paddle.rand", ["compare: shape"]),
    ],
)
def test_a_new_spec_loads_and_paddle_runs_every_case(project, runner, function, lines):
    text = scaffold(runner, function)
    spec = load(project.write("new.yaml", text))
    assert check_reference(runner, spec, plan(spec), RewriteCheck(runner)) == ([], [])
    assert [line for line in lines if line not in text] == []


def test_it_is_written_under_specs_and_never_over_another(project, opspec):
    assert opspec("new", "paddle.tanh").out == "specs/tanh.yaml\n"
    (project.specs / "tanh.yaml").write_text("mine")
    assert opspec("new", "paddle.tanh").status == 2
    assert (project.specs / "tanh.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("function", "expected"),
    [("paddle.no_such_op", "has no function"), ("os.system", "not one of Paddle's ops")],
)
def test_what_is_not_an_op_is_bad_input(project, opspec, function, expected):
    ran = opspec("new", function)
    assert ran.status == 2 and expected in ran.err and not project.specs.exists()


@pytest.mark.parametrize(
    ("function", "op"),
    [
        ("paddle.nn.functional.rms_norm", "rms_norm"),
        ("paddle._C_ops.flash_attn", "flash_attn"),
        ("paddle.incubate.nn.functional.fused_rotary_position_embedding", "fused_rotary_position_embedding"),
    ],
)
def test_an_op_with_no_cpu_kernel_gets_its_legacy_call_and_room_for_a_reference(runner, function, op):
    with pytest.raises(NothingRuns, match=f"{op} has no CPU kernel") as caught:
        scaffold(runner, function)
    assert f"call: legacy.{op}(" in caught.value.skeleton and "reference: |" in caught.value.skeleton
