"""The service behind `opspec gpu-check`. It needs no Paddle."""

from opspec.core.arrays import Feed
from opspec.core.errors import OpspecError
from opspec.core.formats.networks import StoredNetwork
from opspec.targets import About
from opspec.tensorrt.engine.network import EVALUATOR, about_tensorrt
from opspec.tensorrt.engine.rebuild import RebuiltNetwork
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.library import trt
from opspec.workers.service import Service

# Some releases that opspec runs on do not have these yet.
_LATER_LAYERS = ("add_normalization_v2",)


class GpuService(Service):
    # CUDA starts only in the child.
    forkable = True

    def about(self) -> About:
        """Raise OpspecError if there is no GPU, because the evaluator would be compared with itself."""
        about = about_tensorrt({})
        if about.device == EVALUATOR:
            raise OpspecError("\n".join(about.notes))
        return about

    def lacks(self, stored: StoredNetwork) -> list[str]:
        """Return the layers of a later TensorRT that it adds."""
        added = {name for _, name, *_ in stored.calls}
        return [name for name in _LATER_LAYERS if name in added and not hasattr(trt.INetworkDefinition, name)]

    def run(self, stored: StoredNetwork) -> tuple[list[Feed], list[Feed]]:
        """Return the evaluator's outputs for each feed, and the GPU's."""
        network = RebuiltNetwork(stored.calls)
        plan = network.build(stored.feeds)
        return evaluate(network.definition, stored.feeds), network.execute(plan, stored.feeds)
