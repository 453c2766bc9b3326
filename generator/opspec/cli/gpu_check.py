"""`opspec gpu-check`."""

from __future__ import annotations

import argparse
import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from opspec.core.arrays import Array
from opspec.core.errors import OpspecError
from opspec.core.formats import networks as stored
from opspec.core.operator import Tolerance
from opspec.core.outcome import Failure
from opspec.core.progress import progress
from opspec.core.wording import counted
from opspec.judge.elements import errors_of
from opspec.workers.service import Launch
from opspec.workers.worker import Worker

if TYPE_CHECKING:
    from opspec.workers.gpu_service import GpuService

_LAUNCH: Launch[GpuService] = Launch(
    "opspec.workers.gpu_service:GpuService", needs=("tensorrt_rtx", "pip install tensorrt-rtx")
)
# Standard TensorRT times many kernels while it builds.
_TIMEOUT = 300


def main(arguments: argparse.Namespace) -> int:
    networks = stored.read(arguments.networks or stored.BUNDLED)
    differing = lacking = 0
    with contextlib.closing(Worker(_LAUNCH, timeout=_TIMEOUT)) as worker:
        try:
            about = worker.service.about()
        except OpspecError as error:
            raise OpspecError(f"Nothing was checked. {error}") from error
        print(f"{about.device}; {', '.join(map(' '.join, about.versions.items()))}", *about.notes, sep="\n")
        for network in progress(networks, len(networks), "checking"):
            if methods := worker.service.lacks(network):
                lacking += 1
                print(
                    f"\n{network.name}\n    not checked: this TensorRT has no {', '.join(methods)}",
                    flush=True,
                )
            elif found := list(_differences(worker, network)):
                differing += 1
                print(f"\n{network.name}", *(f"    {line}" for line in found), sep="\n", flush=True)
    if lacking == len(networks):
        raise OpspecError("Nothing was checked. These networks need a later TensorRT.")
    rest = f", {lacking} were not checked" if lacking else ""
    agreeing = len(networks) - differing - lacking
    print(f"\n{counted(len(networks), 'network')}: {agreeing} agree, {differing} do not{rest}")
    return int(bool(differing))


def _differences(worker: Worker[GpuService], network: stored.StoredNetwork) -> Iterator[str]:
    try:
        evaluated, on_gpu = worker.service.run(network)
    except Failure as failure:
        yield from f"{failure.stage}: {failure}".splitlines()
        return
    for number, (expected, actual) in enumerate(zip(evaluated, on_gpu, strict=True), 1):
        for name in expected:
            if difference := _difference(expected[name], actual.get(name), network.tolerance):
                yield f"feed {number}, '{name}': {difference}"


def _difference(expected: Array, actual: Array | None, tolerance: Tolerance | None) -> str | None:
    if actual is None or (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
        given = "nothing" if actual is None else f"{actual.dtype}{list(actual.shape)}"
        return f"the evaluator gives {expected.dtype}{list(expected.shape)}, the GPU gives {given}"
    if (
        tolerance is None
        or (errors := errors_of(expected, actual, tolerance.atol, tolerance.rtol)).worst <= 1
    ):
        return None
    return (
        f"{errors.differing} of {expected.size} elements differ; at {list(errors.index)} "
        f"the evaluator gives {expected[errors.index]!s}, the GPU gives {actual[errors.index]!s}"
    )
