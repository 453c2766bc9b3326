"""A real TensorRT network: its build, and its outputs from the GPU or the evaluator."""

import contextlib
import mmap
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from opspec.core.arrays import Array, fits
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.about import About
from opspec.tensorrt.engine.content import mark_of_success
from opspec.tensorrt.engine.listing import listing
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.gpu import driver
from opspec.tensorrt.gpu.diagnosis import unusable
from opspec.tensorrt.gpu.driver import NoGpu
from opspec.tensorrt.gpu.runner import Gpu
from opspec.tensorrt.library import IS_RTX, RELEASE, STANDARD_NOT_USED, to_numpy, trt

Feed = Mapping[str, Array]

EVALUATOR = "CPU evaluator"


class _Log(trt.ILogger):  # type: ignore[misc]
    """This keeps the messages that mean that a network is wrong, even if it builds."""

    def __init__(self) -> None:
        trt.ILogger.__init__(self)
        self.errors: list[str] = []

    def log(self, severity: Any, message: str) -> None:
        if int(severity) <= int(trt.ILogger.ERROR):
            # With no driver, every real error comes with a message about the driver.
            if not ("Cuda Runtime" in message and "catchCudaError" in message):
                self.errors.append(message)
        elif "not self-consistent" in message:
            self.errors.append(message)


# TensorRT has one logger for each process, whichever logger a builder is given.
_LOG = _Log()


@contextlib.contextmanager
def _unlogged() -> Iterator[None]:
    """Looking at a network logs errors too: those of a broken one again, and one for each unset setting."""
    known_errors = len(_LOG.errors)
    try:
        yield
    finally:
        del _LOG.errors[known_errors:]


@cache
def _builder() -> Any:
    return trt.Builder(_LOG)


class Network:
    """A strongly typed network. Its layers and tensors are valid for as long as it lives."""

    # Whatever fills the network, such as a parser, must log here. Its errors then stop the build.
    logger = _LOG

    def __init__(self) -> None:
        _gpu()  # The first look for a GPU may log errors, which are not this network's.
        self.definition = _new_definition()
        self._first_error = len(_LOG.errors)

    def errors(self) -> list[str]:
        """Return the errors that TensorRT has logged in this process since the network was made."""
        return list(dict.fromkeys(_LOG.errors[self._first_error :]))

    def run(self, feeds: Sequence[Feed]) -> list[dict[str, Array]]:
        """Build one engine, and give its outputs for each feed."""
        return self.execute(self.build(feeds), feeds)

    def execute(self, plan: Any, feeds: Sequence[Feed]) -> list[dict[str, Array]]:
        """Give the outputs of the network's engine for each feed."""
        card = _gpu()
        if card is None:
            return evaluate(self.definition, feeds)
        return card.run(plan, feeds, self.errors)

    def evaluate_unbuilt(self, feeds: Sequence[Feed]) -> list[dict[str, Array]] | None:
        """Return None if there is a GPU, or if anything goes wrong. The builder must then say why."""
        if not (_gpu() or self.errors()):
            with contextlib.suppress(Failure):
                return evaluate(self.definition, feeds)
        return None

    def build(self, feeds: Sequence[Feed]) -> Any:
        """Return the serialized engine, whose profile spans the feeds and has the first as opt."""
        self._refuse_errors()
        return self.build_for(*self._profile(feeds))

    def build_for(self, profile: Any, unfed_corners: Sequence[str] = ()) -> Any:
        """Return the serialized engine for one of TensorRT's optimization profiles.

        The evaluator needs no engine. So with no GPU, a network that has built before gives None.
        """
        self._refuse_errors()
        config = _config(for_this_gpu=_gpu() is not None)
        conditions = [*RELEASE.values(), str(config.flags), *unfed_corners]
        with _unlogged():
            mark = None if _gpu() else mark_of_success(self.definition, profile, conditions)
        if mark and mark.exists():
            return None
        config.add_optimization_profile(profile)
        plan = _builder().build_serialized_network(self.definition, config)
        if plan is None and (card := _gpu()):
            # The builder times kernels. If one of them has broken CUDA, that is a crash.
            card.driver.wait()
        # Feeds that reshape to [3, 4] and to [4, 3] make a min of [3, 3], which is nobody's fault.
        excused = tuple(f"Profile {corner} values are not self-consistent" for corner in unfed_corners)
        _LOG.errors[self._first_error :] = [e for e in self.errors() if not e.startswith(excused)]
        self._refuse_errors()
        if plan is None:
            raise Failure(Stage.BUILD_ERROR, "TensorRT built no engine, and gave no reason")
        if mark:
            with contextlib.suppress(OSError):
                mark.touch()
        return plan

    def describe(self) -> str:
        """Return the network as text, with one line for each layer."""
        with _unlogged():
            return listing(self.definition)

    def _refuse_errors(self) -> None:
        if errors := self.errors():
            raise Failure(Stage.BUILD_ERROR, "\n".join(errors))

    def _profile(self, feeds: Sequence[Feed]) -> tuple[Any, list[str]]:
        """Return the profile, and the names of its corners that are not among the feeds."""
        profile = new_profile()
        tables = [np.zeros((len(feeds), 0), np.int64)]  # In each, a row for each feed.
        for tensor in map(self.definition.get_input, range(self.definition.num_inputs)):
            arrays = [_fed(tensor, feed) for feed in feeds]
            if -1 in tuple(tensor.shape):
                tables.append(np.array([array.shape for array in arrays], np.int64))
                profile.set_shape(tensor.name, *_span(tables[-1]))
            # The builder itself refuses a shape input that is not of integers.
            if tensor.is_shape_tensor and arrays[0].dtype.kind == "i":
                if len({array.shape for array in arrays}) > 1:
                    raise Failure(Stage.BUILD_ERROR, f"shape tensor '{tensor.name}' changes its length")
                tables.append(np.array([array.ravel() for array in arrays], np.int64))
                profile.set_shape_input(tensor.name, *_span(tables[-1]))
        whole = np.hstack(tables)
        low, _, high = _span(whole)
        return profile, [name for name, row in (("kMIN", low), ("kMAX", high)) if row not in whole.tolist()]


def device() -> str:
    """Return what computes the outputs. With a GPU this starts CUDA, so call it after any fork."""
    found = _search()
    if isinstance(found, Gpu):
        return f"GPU ({found.name})"
    if not IS_RTX:
        # Standard TensorRT would then fail to build every case.
        raise found
    return EVALUATOR


def about_tensorrt(versions: Mapping[str, str]) -> About:
    """Return the `About` of a target that runs networks. `versions` has its other packages."""
    no_gpu = None if _gpu() else f"No GPU is used, because {_search()}"
    return About(device(), {**versions, **RELEASE}, notes=tuple(filter(None, [no_gpu, STANDARD_NOT_USED])))


def new_profile() -> Any:
    return _builder().create_optimization_profile()


def _new_definition() -> Any:
    return _builder().create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))


def _config(for_this_gpu: bool) -> Any:
    config = _builder().create_builder_config()
    config.clear_flag(trt.BuilderFlag.TF32)  # TF32 has fp16's mantissa, and would miss fp32's tolerance.
    config.set_flag(trt.BuilderFlag.STRICT_NANS)  # Otherwise x - x and 0 * x may become 0, even for a NaN.
    if for_this_gpu and hasattr(trt, "ComputeCapability"):
        # TensorRT-RTX builds for RTX cards unless it is told otherwise.
        config.num_compute_capabilities = 1
        config.set_compute_capability(trt.ComputeCapability.CURRENT, 0)
    return config


def _gpu() -> Gpu | None:
    found = _search()
    return None if isinstance(found, NoGpu) else found


# Forked processes share this byte, which says whether any of them has had a GPU.
_HAD_GPU = mmap.mmap(-1, 1)


@cache
def _search() -> Gpu | NoGpu:
    found = _try_gpu()
    if isinstance(found, Gpu):
        _HAD_GPU[0] = True
    elif _HAD_GPU[0]:
        # The evaluator must not take over, because its numbers would be reported as the GPU's.
        raise Failure(Stage.OPSPEC_FAULT, f"the GPU can no longer be used: {found}")
    return found


def _try_gpu() -> Gpu | NoGpu:
    """Return the GPU, if there is one and this TensorRT can build and load an engine for it."""
    try:
        card = Gpu(driver.start(), trt.Runtime(_LOG))
    except NoGpu as lack:
        return lack
    first_error = len(_LOG.errors)
    definition = _new_definition()
    x = definition.add_input("x", trt.float32, (1,))
    definition.mark_output(definition.add_unary(x, trt.UnaryOperation.NEG).get_output(0))
    plan = _builder().build_serialized_network(definition, _config(for_this_gpu=True))
    if plan is not None and card.accepts(plan):
        return card
    return unusable(card.driver, _LOG.errors[first_error:])


def _fed(tensor: Any, feed: Feed) -> Array:
    if tensor.name not in feed:
        raise Failure(Stage.OPSPEC_FAULT, f"nothing is fed to input '{tensor.name}'")
    array = np.asarray(feed[tensor.name])
    dtype, dims = to_numpy(tensor.dtype), tuple(tensor.shape)
    if array.dtype != dtype or not fits(array.shape, dims):
        raise Failure(
            Stage.OPSPEC_FAULT,
            f"input '{tensor.name}' is {dtype}{list(dims)}, but is fed {array.dtype}{list(array.shape)}",
        )
    return array


def _span(table: Array) -> list[list[int]]:
    """Return min, opt and max."""
    return [table.min(axis=0).tolist(), table[0].tolist(), table.max(axis=0).tolist()]
