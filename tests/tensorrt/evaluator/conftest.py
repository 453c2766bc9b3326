"""Small real networks. Where there is a GPU, it must give each expected value too."""

import numpy as np
import pytest

from opspec.core.outcome import Failure, Stage
from opspec.tensorrt.engine.network import EVALUATOR, Network, device
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.library import to_trt, trt


def array(values):
    """Python's floats stand for float32, and its integers for int32."""
    if isinstance(values, np.ndarray | np.generic):
        return np.asarray(values)
    result = np.asarray(values)
    return result.astype({"f": np.float32, "i": np.int32, "b": np.bool_}[result.dtype.kind])


class Net:
    """An INetworkDefinition with its feed, and short ways to add layers."""

    def __init__(self):
        self.network = Network()
        self.definition = self.network.definition
        self.feed = {}

    def input(self, values, dims=None):
        name, values = f"x{len(self.feed)}", array(values)
        self.feed[name] = values
        return self.definition.add_input(name, to_trt(values.dtype), dims or values.shape)

    def constant(self, values):
        values = array(values)
        return self.definition.add_constant(values.shape, trt.Weights(values.ravel())).get_output(0)

    def layer(self, kind, *arguments, inputs=None, **attributes):
        layer = getattr(self.definition, f"add_{kind}")(*arguments)
        for name, value in attributes.items():
            setattr(layer, name, value)
        for index, tensor in (inputs or {}).items():
            layer.set_input(index, tensor)
        return layer

    def add(self, kind, *arguments, **settings):
        return self.layer(kind, *arguments, **settings).get_output(0)

    def gives(self, *pairs, rtol=2e-6):
        """Each pair is a tensor, and its expected value."""
        self._mark(tensor for tensor, _ in pairs)
        self.network.build([self.feed])
        results = {EVALUATOR: evaluate(self.definition, [self.feed])[0]}
        if device() != EVALUATOR:
            results[device()] = self.network.run([self.feed])[0]
        for source, result in results.items():
            for index, (_, expected) in enumerate(pairs):
                got, wanted, where = result[f"y{index}"], array(expected), f"output {index} of {source}"
                assert (got.dtype, got.shape) == (wanted.dtype, wanted.shape), where
                if wanted.dtype == np.float32:
                    np.testing.assert_allclose(got, wanted, rtol, rtol, err_msg=where)
                else:
                    np.testing.assert_array_equal(got, wanted, where)

    def refuses(self, tensor, message, stage=Stage.MISMATCH, feed=None):
        """The network builds, but the evaluator refuses its feed, or this other one."""
        self._mark([tensor])
        self.network.build([self.feed])
        with pytest.raises(Failure, match=message) as caught:
            evaluate(self.definition, [self.feed | {name: array(v) for name, v in (feed or {}).items()}])
        assert caught.value.stage is stage

    def _mark(self, tensors):
        for index, tensor in enumerate(tensors):
            output = self.add("identity", tensor)
            output.name = f"y{index}"
            self.definition.mark_output(output)


@pytest.fixture
def net():
    return Net()
