"""With no GPU, a network that has built is not built again. Any other network is."""

import numpy as np
import pytest

from opspec.core.formats import networks as stored
from opspec.core.outcome import Failure
from opspec.core.processes import BUILT_NETWORKS
from opspec.tensorrt.engine import network as engine
from opspec.tensorrt.engine.content import digest
from opspec.tensorrt.engine.network import EVALUATOR, Network, device, new_profile
from opspec.tensorrt.engine.rebuild import RebuiltNetwork
from opspec.tensorrt.evaluator.layer import READERS, downcast, kind_of
from opspec.tensorrt.library import trt

pytestmark = pytest.mark.skipif(device() != EVALUATOR, reason="a GPU needs each engine")


@pytest.fixture
def marks(tmp_path, monkeypatch):
    monkeypatch.setenv(BUILT_NETWORKS, str(tmp_path))
    return lambda: len(list(tmp_path.iterdir()))


def is_built(rows=(2, 3), dtype=trt.float32, weight=1.0, swapped=False, axis_name="n", width=4):
    network = Network()
    add = network.definition
    x = add.add_input("x", dtype, (-1, 4))
    x.set_dimension_name(0, axis_name)
    values = np.full((1, width), weight, trt.nptype(dtype))
    operands = [x, add.add_constant(values.shape, values).get_output(0)][:: -1 if swapped else 1]
    add.mark_output(add.add_elementwise(*operands, trt.ElementWiseOperation.SUB).get_output(0))
    return network.build([{"x": np.zeros((count, 4), values.dtype)} for count in rows]) is not None


@pytest.mark.parametrize(
    "change",
    [
        {"rows": (2, 4)},
        {"rows": (3, 2)},
        {"dtype": trt.float16},
        {"weight": 2.0},
        {"swapped": True},
        {"axis_name": "m"},
    ],
)
def test_only_the_same_network_with_the_same_profile_is_remembered(marks, change):
    assert [is_built(), is_built(), is_built(**change), is_built(**change)] == [True, False, True, False]


def test_another_release_of_the_library_builds_again(marks, monkeypatch):
    assert is_built()
    monkeypatch.setattr(engine, "RELEASE", {"tensorrt-rtx": "99.0"})
    assert is_built()


def test_a_failure_is_never_remembered(marks):
    for _ in range(2):
        with pytest.raises(Failure, match="broadcast"):
            is_built(width=3)
    assert marks() == 0


def others(value):
    """Return some other values of a setting's type."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, str):
        return [value + "x", value.replace("i", "z")]
    if isinstance(value, int | float):
        return [value + 1, value + 2, value - 1]
    if isinstance(value, trt.Permutation):
        return [(1, 0, 2, 3), (0, 1, 3, 2)]
    if isinstance(value, trt.Dims | list):
        return [[size + 1 for size in value] or [1]] if value.__len__() >= 0 else [[1]]
    if isinstance(value, np.ndarray) and value.size:
        return [(value == 0).astype(value.dtype)]
    return [member for member in getattr(value, "__members__", {}).values() if member != value]


def holders(network):
    """Yield each layer, and the attention, loop or conditional that it belongs to."""
    for layer in map(network.definition.get_layer, range(network.definition.num_layers)):
        with downcast(layer):
            yield kind_of(layer), layer
            for name in {"attention", "loop", "conditional"} & set(dir(layer)):
                yield name, getattr(layer, name)


def settings(holder):
    members = ((name, getattr(type(holder), name)) for name in dir(type(holder)))
    return [name for name, member in members if isinstance(member, property) and member.fset]


def test_a_change_to_any_setting_of_a_layer_is_built_again():
    """The stored networks hold every kind of layer. Each setting is changed in the first that takes that."""
    met, changed, profile, kept = set(), set(), new_profile(), []
    for example in stored.read(stored.BUNDLED):
        network = RebuiltNetwork(example.calls)
        for kind, holder in holders(network):
            for name in (name for name in settings(holder) if (kind, name) not in changed):
                met.add((kind, name))
                try:
                    kept += (candidates := others(getattr(holder, name)))
                except (RuntimeError, ValueError):
                    continue
                for value in candidates:
                    before, errors = digest(network.definition, profile), len(network.logger.errors)
                    try:
                        setattr(holder, name, value)
                    except (TypeError, ValueError, RuntimeError):
                        continue
                    if len(network.logger.errors) == errors:
                        assert digest(network.definition, profile) not in (before, None), (kind, name, value)
                        changed.add((kind, name))
                        break
    assert READERS.keys() - {kind for kind, _ in changed} == {"NON_ZERO"}
    # These have one valid value here, or hold a tensor. The digest reads them in the same way.
    left = "num_ranks block_shape op mask key_value_lengths query_lengths normalization_quantize_scale"
    assert {name for _, name in met - changed} <= set(left.split())
    assert {kind for kind, name in met - changed if name == "op"} == {"CUMULATIVE"}


COUNTING = """
from opspec.tensorrt import converter, trt

build = trt.Builder.build_serialized_network
trt.Builder.build_serialized_network = lambda *given: open("builds", "a").write(".") and build(*given)


@converter("pd_op.tanh")
def tanh(network, paddle_op, inputs):
    return network.add_activation(inputs[0], trt.ActivationType.{kind}).get_output(0)
"""


def test_a_second_run_of_pytest_builds_nothing_but_still_converts_and_compares(project):
    project.spec("inputs: {x: {dtype: float32, shape: [[2, 3]]}}")
    project.generate()

    def run(kind, *options):
        project.write("mine.py", COUNTING.format(kind=kind))
        builds = project.write("builds", "")
        return project.pytest("--converters=mine.py", *options).status, bool(builds.read_text())

    assert [run("TANH"), run("TANH"), run("TANH", "--cache-clear")] == [(0, True), (0, False), (0, True)]
    assert [run("SIGMOID"), run("SIGMOID")] == [(1, True), (1, False)]
