"""The pytest plugin with which `opspec paddle-tests` runs Paddle's own tests on the stand-ins."""

import sys
import unittest
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import paddle
import pytest

from opspec.core.errors import OpspecError, Unsupported
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.spec.files import BUNDLED
from opspec.targets.paddle_trt import stand_ins
from opspec.targets.paddle_trt.checkout import Checkout
from opspec.targets.paddle_trt.stand_ins import weak
from opspec.targets.paddle_trt.stand_ins.marker import Marker
from opspec.tensorrt.engine.network import device

_TARGET = "paddle-trt"
_FOLDER = "test/tensorrt"
_CHECKOUT = pytest.StashKey[Checkout]()


def pytest_configure(config: pytest.Config) -> None:
    try:
        checkout = config.stash[_CHECKOUT] = _checkout(config.option)
    except OpspecError as error:
        raise pytest.UsageError(str(error)) from None
    folder = checkout.root / _FOLDER
    if not (folder / "tensorrt_test_base.py").is_file():
        raise pytest.UsageError(
            f"--paddle-source {checkout.root} has no {_FOLDER}/tensorrt_test_base.py: give a clone of "
            "Paddle, because a wheel holds no tests"
        )
    # Paddle runs each test as a script in this folder, which starts in dynamic mode.
    sys.path.insert(0, str(folder))
    paddle.disable_static()
    given = config.args if config.args_source is pytest.Config.ArgsSource.ARGS else [str(folder)]
    config.args = [_found(argument, [Path(), folder, checkout.root]) for argument in given]


def _checkout(options: Any) -> Checkout:
    [variant, *others] = map(Variant.parse, options.opspec_targets or [_TARGET])
    if others or variant.name != _TARGET or variant.options["fp16"]:
        raise OpspecError(
            f"paddle-tests takes one --target, such as {_TARGET}:tensorrt=10.5; a test chooses its precision"
        )
    own = [Path("specs").resolve()] if Path("specs").is_dir() else []
    return Checkout(options.opspec_paddle_source, Marker(variant, [*own, BUNDLED]))


def _found(argument: str, folders: list[Path]) -> str:
    """A test's file may be named from here, from Paddle's folder of tests or from the checkout's root."""
    file = argument.partition("::")[0]
    return next((str(folder / argument) for folder in folders if (folder / file).exists()), argument)


def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Dir:
    """As a package, Paddle's folder of tests would take the name of the `tensorrt` module."""
    return pytest.Dir.from_parent(parent, path=path)


@pytest.fixture(autouse=True)
def _on_stand_ins(
    request: pytest.FixtureRequest, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> Iterator[None]:
    # Some tests save a model where they run.
    monkeypatch.chdir(tmp_path)
    test, marker = request.instance, request.config.stash[_CHECKOUT].marker
    if check_marker := getattr(test, "check_marker", None):

        def check_if_known(*args: Any, **kwargs: Any) -> None:
            if (op := test.target_marker_op) and op not in marker.table(op).ops:
                raise unittest.SkipTest(f"the marker is C++, and no spec says what it does with {op}")
            check_marker(*args, **kwargs)

        test.check_marker = check_if_known
    with stand_ins.conversion():
        yield


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item, call: Any) -> Generator[None, Any, Any]:
    """A test that needs what opspec cannot give is skipped, because it says nothing about the converter."""
    report = yield
    error = call.excinfo.value if report.failed and call.excinfo else None
    if isinstance(error, Failure) and (
        isinstance(error.__cause__, Unsupported) or weak.blame(error).stage is Stage.OPSPEC_FAULT
    ):
        reason = str(weak.blame(error)).splitlines()[0]
        report.outcome, report.longrepr = "skipped", (str(item.path), (item.location[1] or 0) + 1, reason)
    return report


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    checkout = config.stash[_CHECKOUT]
    terminalreporter.line(f"Numbers from: {device()}, as TensorRT {checkout.release.version}.")
    terminalreporter.line(
        f"The marker follows the teller rules of {checkout.marker.release}, and not the checkout's C++."
    )
