"""Check a repaired file as its user would: in its runtime with default settings, against the original.

    python -m benchmarks.models.deployed NAME COLUMN FILE

This imports nothing of opspec. It prints "agrees", or else what differs.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import paddle
from numpy.typing import NDArray

from benchmarks.models.catalogue import VERIFIED, Architecture, Released
from benchmarks.models.columns import COLUMNS

Feed = dict[str, NDArray[Any]]
Run = Callable[[Feed], list[NDArray[Any]]]
# An element may be off by this share of its output's largest value, and by a few roundings of 1.
_SHARE, _FLOOR = 1e-3, 1e-6


def feeds(model: Architecture | Released, only_opt: bool) -> list[Feed]:
    chance, ids = np.random.default_rng(2027), getattr(model, "ids", {})

    def drawn(name: str, point: int) -> NDArray[Any]:
        shape = [int(size) for size in model.shapes[name].split(":")[point].split("x")]
        return chance.integers(ids[name], size=shape) if name in ids else chance.standard_normal(shape, "f4")

    return [{name: drawn(name, point) for name in model.shapes} for point in ([1] if only_opt else [0, 1, 2])]


def original(path: Path) -> tuple[list[str], Run]:
    """Return the names of the model's inputs, and what runs it on Paddle's plain executor."""
    path = next(path.glob("*.pdmodel")) if path.is_dir() else path
    paddle.enable_static()
    executor = paddle.static.Executor(paddle.CPUPlace())
    guard = paddle.pir_utils.OldIrGuard if path.suffix == ".pdmodel" else paddle.pir_utils.IrGuard
    with guard():
        program, names, fetches = paddle.static.load_inference_model(str(path.with_suffix("")), executor)

    def run(feed: Feed) -> list[NDArray[Any]]:
        with guard():
            return list(map(np.array, executor.run(program, feed, fetches, return_numpy=False)))

    return names, run


def in_onnx_runtime(file: Path) -> Run:
    import onnxruntime

    session = onnxruntime.InferenceSession(file)
    return lambda feed: session.run(None, feed)


def in_paddle_inference(file: Path) -> Run:
    config = paddle.inference.Config(str(file), str(file.with_suffix(".pdiparams")))
    predictor = paddle.inference.create_predictor(config)

    def run(feed: Feed) -> list[NDArray[Any]]:
        for name, array in feed.items():
            predictor.get_input_handle(name).copy_from_cpu(array)
        predictor.run()
        return [predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names()]

    return run


def in_lite(file: Path) -> Run:
    from paddlelite import lite

    config = lite.MobileConfig()
    config.set_model_from_file(str(file))
    predictor = lite.create_paddle_predictor(config)

    def run(feed: Feed) -> list[NDArray[Any]]:
        for name, array in feed.items():
            predictor.get_input_by_name(name).from_numpy(array)
        predictor.run()
        return [predictor.get_output(k).numpy().copy() for k in range(len(predictor.get_output_names()))]

    return run


def builds_in_tensorrt(file: Path, smallest: Feed, usual: Feed, largest: Feed) -> bool:
    """With no GPU an engine can be built, but not run."""
    import tensorrt_rtx as trt

    logger = trt.Logger(trt.Logger.ERROR)
    builder = trt.Builder(logger)
    network, config, profile = (
        builder.create_network(0),
        builder.create_builder_config(),
        builder.create_optimization_profile(),
    )
    parser = trt.OnnxParser(network, logger)
    for name in usual:
        profile.set_shape(name, smallest[name].shape, usual[name].shape, largest[name].shape)
    config.add_optimization_profile(profile)
    return (
        bool(parser.parse(file.read_bytes()))
        and builder.build_serialized_network(network, config) is not None
    )


def difference(expected: NDArray[Any], actual: NDArray[Any]) -> str | None:
    if expected.shape != actual.shape:
        return f"the shape {actual.shape} for {expected.shape}"
    limit = _SHARE * np.abs(expected).max(initial=0) + _FLOOR if expected.dtype.kind == "f" else 0
    if not (wrong := ~np.isclose(actual, expected, 0, limit)).any():
        return None
    # Two boxes whose scores are nearly equal may change places.
    if expected.shape[1:] == (6,) and (np.abs(expected[:, None] - actual) <= limit).all(2).any(1).all():
        return None
    return f"{wrong.sum()} of {wrong.size} elements"


def check(name: str, column: str, file: Path) -> str:
    model, route = VERIFIED[name], COLUMNS[column]
    given = feeds(model, route.only_opt)
    names, reference = original(model.legacy_path if route.legacy else model.path)
    expected = [reference({name: feed[name] for name in names}) for feed in given]
    if column == "onnx-trt" and not builds_in_tensorrt(file, *given):
        return "TensorRT does not build it"
    run = {".onnx": in_onnx_runtime, ".nb": in_lite}.get(file.suffix, in_paddle_inference)(file)
    pairs = (
        pair
        for feed, wanted in zip(given, expected, strict=True)
        for pair in zip(wanted, run(feed), strict=True)
    )
    found = next(filter(None, (difference(*pair) for pair in pairs)), None)
    return f"differs in {found}" if found else "agrees"


if __name__ == "__main__":
    print(f"\n{check(sys.argv[1], sys.argv[2], Path(sys.argv[3]))}")
