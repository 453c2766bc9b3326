"""A service is the object whose methods a worker calls. A `Launch` says how to make one."""

import contextlib
import importlib
import importlib.metadata
import importlib.util
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, Stage, crash
from opspec.core.registry.info import TargetInfo
from opspec.core.registry.variant import Variant
from opspec.targets import About, Target


@dataclass(frozen=True)
class Measurement:
    """It measures, with coverage.py, which lines and branches run in a worker."""

    # The arguments of `coverage.Coverage`.
    settings: Mapping[str, Any]

    def start(self) -> None:
        """A forked child goes on measuring, and writes a data file of its own."""
        _coverage()(**self.settings, data_suffix=True).start()

    def save(self) -> None:
        """Call this after each request, because a child is killed and never exits by itself."""
        _coverage().current().save()


def _coverage() -> Any:
    return importlib.import_module("coverage").Coverage


class Service:
    requests_per_process = Target.requests_per_process

    @property
    def forkable(self) -> bool:
        """A GPU wheel of Paddle starts CUDA when it is imported, so there each child must start anew."""
        return not importlib.import_module("paddle").is_compiled_with_cuda()

    def about(self) -> About:
        return About("CPU", {"paddlepaddle": importlib.import_module("paddle").__version__})

    def died(self, how: str, log: str) -> Failure:
        return crash(how, log)


AnyService = TypeVar("AnyService", bound=Service, covariant=True)


@dataclass(frozen=True)
class Launch(Generic[AnyService]):
    # The service, as "module:class". Only the worker imports it.
    service: str
    # The target that it runs. Paddle's own services have none.
    variant: Variant | None = None
    # The values of the command-line flags that some targets take.
    flags: Mapping[str, Any] = field(default_factory=dict)
    measurement: Measurement | None = None
    # The module that the service itself needs, and the command that installs it.
    needs: tuple[str, str] = ("paddle", "pip install paddlepaddle")
    op_libraries: Sequence[Path] = ()
    built_networks: Path | None = None

    @property
    def is_native(self) -> bool:
        return bool(self.variant and self.variant.info.native)

    def start(self) -> AnyService:
        """Raise OpspecError, which says what to install, if the service cannot run in this interpreter."""
        _require(*self.needs)
        if self.op_libraries:
            from opspec.graph import custom_ops

            custom_ops.load(self.op_libraries)
        if self.variant is None:
            return resolve(self.service)()  # type: ignore[no-any-return]
        for module in self.variant.info.needs:
            _require(module, self.variant.info.install)
        _check_release(self.variant.info)
        # This imports Paddle, which would be slow under measurement.
        _check_paddle()
        if self.measurement:
            self.measurement.start()
        try:
            return resolve(self.service)(self.variant, self.flags)  # type: ignore[no-any-return]
        except ImportError as error:
            raise OpspecError(
                f"an import fails in {sys.executable} ({error}): {self.variant.info.install}"
            ) from error


@contextlib.contextmanager
def paddles_errors(words: Callable[[Exception], str]) -> Iterator[None]:
    """What Paddle itself raises says nothing about a converter."""
    try:
        yield
    except OpspecError:
        raise
    except Exception as error:
        raise Failure(Stage.SPEC_FAULT, words(error)) from error


def resolve(path: str) -> Any:
    """Import the class that "module:class" names."""
    module, _, name = path.partition(":")
    return getattr(importlib.import_module(module), name)


def _require(module: str, install: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise OpspecError(f"{sys.executable} has no module {module}: {install}")


def _check_paddle() -> None:
    version = importlib.import_module("paddle").__version__
    if _is_before(version, 3):
        raise OpspecError(f"{sys.executable} has Paddle {version}: pip install 'paddlepaddle>=3'")


def _check_release(info: TargetInfo) -> None:
    """Without this check every case would fail, and each failure would be blamed on the converter."""
    if info.package and info.earliest_major:
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            version = importlib.metadata.version(info.package)
            if _is_before(version, info.earliest_major):
                raise OpspecError(
                    f"{sys.executable} has {info.package} {version}, which cannot read Paddle 3's programs; "
                    f"install {info.package}>={info.earliest_major}"
                )


def _is_before(version: str, major: int) -> bool:
    # A build of a development branch calls itself 0.0.0.
    return 0 < int(version.partition(".")[0]) < major
