"""What `import tensorrt` gives Paddle: an earlier release, whose builder needs no GPU."""

import contextlib
import enum
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

from opspec.core.arrays import Array, Feed
from opspec.core.errors import Unsupported
from opspec.core.outcome import Failure, Stage
from opspec.targets.paddle_trt.stand_ins import weak
from opspec.targets.paddle_trt.stand_ins.release import Release
from opspec.tensorrt.engine.network import Network, new_profile
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.library import trt

_NetworkFlag = enum.IntEnum("_NetworkFlag", {"EXPLICIT_BATCH": 0})
_BuilderFlag = enum.Enum("_BuilderFlag", "FP16 BF16 INT8 TF32 REFIT PREFER_PRECISION_CONSTRAINTS")


@dataclass
class Engine:
    network: Network
    definition: weak.WeakNetwork
    plan: Any = None
    fp16: bool = False

    def run(self, feeds: Sequence[Feed]) -> list[dict[str, Array]]:
        if self.fp16:
            # The network is strongly typed, so a GPU would compute all of it in float32.
            return evaluate(self.network.definition, feeds, kept_in_float32=self.definition.kept_in_float32)
        return self.network.execute(self.plan, feeds)


# One for each network that the driver has begun. A serialized engine is an index into this list.
engines: list[Engine] = []


def forget() -> None:
    engines.clear()


@contextlib.contextmanager
def errors_first() -> Iterator[None]:
    """The driver cannot read the shape of a layer that TensorRT has refused. That refusal is the cause."""
    try:
        yield
    except RuntimeError as error:
        if errors := logged_errors():
            raise Failure(Stage.BUILD_ERROR, "\n".join(errors)) from error
        raise


def logged_errors() -> list[str]:
    return engines[-1].network.errors() if engines else []


def deserialize(data: bytes) -> Engine:
    return engines[int(data)]


def module(release: Release, takes_fp16: bool) -> ModuleType:
    """The FP16 flag only allows float16. `takes_fp16` says whether every layer then uses it, or none."""
    old = ModuleType("tensorrt")
    names = vars(old)
    names.update({k: v for k, v in vars(trt).items() if not (k.startswith("_") or k in release.later_names)})
    names.update({name: getattr(trt, new) for name, new in release.old_names.items()})
    names.update(
        dict.fromkeys(["get_plugin_registry", "PluginField", "PluginFieldCollection"], weak.no_plugins)
    )
    names.update(
        __version__=release.version,
        Builder=functools.partial(_Builder, release, takes_fp16),
        BuilderFlag=_BuilderFlag,
        NetworkDefinitionCreationFlag=_NetworkFlag,
        INetworkDefinition=weak.WeakNetwork,
        ITensor=weak.WeakTensor,
    )
    return old


@dataclass
class _Config:
    flags: set[Any] = field(default_factory=set)
    profile: Any = None

    def set_flag(self, flag: Any) -> None:
        if flag.name in ("BF16", "INT8", "REFIT"):
            raise Unsupported(f"opspec does not imitate TensorRT's {flag.name} mode")
        self.flags.add(flag)

    def clear_flag(self, flag: Any) -> None:
        self.flags.discard(flag)

    def add_optimization_profile(self, profile: Any) -> None:
        self.profile = profile

    def set_memory_pool_limit(self, pool: Any, size: int) -> None:
        """No memory of a GPU is planned here."""


class _Builder:
    platform_has_fast_fp16 = True

    def __init__(self, release: Release, takes_fp16: bool, _logger: Any) -> None:
        self._release, self._takes_fp16 = release, takes_fp16

    def create_network(self, _flags: int = 0) -> weak.WeakNetwork:
        network = Network()
        engines.append(Engine(network, weak.WeakNetwork(network.definition, self._release)))
        return engines[-1].definition

    def create_optimization_profile(self) -> Any:
        return new_profile()

    def create_builder_config(self) -> _Config:
        return _Config()

    def build_serialized_network(self, definition: weak.WeakNetwork, config: _Config) -> bytes:
        """Where TensorRT would log its errors and return None, this raises a `Failure` that holds them."""
        index, engine = next(pair for pair in enumerate(engines) if pair[1].definition is definition)
        # Paddle takes the least and the most of each size apart, so its corners may be shapes that nobody
        # feeds. TensorRT only warns of those. One that is fed fails when the engine runs.
        engine.plan = engine.network.build_for(config.profile or new_profile(), ("kMIN", "kMAX"))
        engine.fp16 = self._takes_fp16 and _BuilderFlag.FP16 in config.flags
        return str(index).encode()
