"""Loading `paddle.tensorrt` from a Paddle source tree, on top of the installed Paddle."""

import importlib
import importlib.util
import re
import sys
import traceback
from pathlib import Path
from typing import Any

import paddle

from opspec.core.errors import OpspecError
from opspec.targets.paddle_trt import stand_ins
from opspec.targets.paddle_trt.signatures import Signatures
from opspec.targets.paddle_trt.stand_ins import builder
from opspec.targets.paddle_trt.stand_ins.marker import Marker
from opspec.targets.paddle_trt.stand_ins.release import RELEASES
from opspec.tensorrt.engine.blame import blamed_on

_PACKAGE = "paddle.tensorrt"
_FOLDER = "python/paddle/tensorrt"


class Checkout:
    """This installs the stand-ins and takes the name `paddle.tensorrt`, for the rest of the process."""

    def __init__(self, source: str, marker: Marker) -> None:
        self.marker, self.release = marker, RELEASES[str(marker.variant.options["tensorrt"])]
        self.root = Path(source).expanduser().resolve()
        if not (self.root / _FOLDER / "__init__.py").is_file():
            raise OpspecError(
                f"--paddle-source {source} has no {_FOLDER}: give the root of a Paddle 3 checkout"
            )
        stand_ins.install(self.release, marker)
        try:
            _import(self.root / _FOLDER)
            self.export: Any = importlib.import_module(f"{_PACKAGE}.export")
            self.convert_to_trt = self.export.convert_to_trt
            registry = importlib.import_module(f"{_PACKAGE}.register").converter_registry
            self.converters = tuple(sorted(registry._registry))
        except Exception as error:
            raise OpspecError(
                f"--paddle-source {source} does not load on Paddle {paddle.__version__}; fix it, or install "
                f"the paddlepaddle nearest to it: {self._explained(error)}"
            ) from error
        self._signatures, self._registered = Signatures(self.root), registry.get
        registry.get = self._converter
        marker.follow(self.version, self.converters)

    @property
    def version(self) -> str:
        """Only a tree that was built, or unpacked from a wheel, says which release it is."""
        file = self.root / "python/paddle/version/__init__.py"
        found = re.search(r"full_version *= *'(.+)'", file.read_text("utf-8")) if file.is_file() else None
        # Any other tree gets the version of a build of the development branch.
        return found[1] if found else "0.0.0"

    def _converter(self, name: str, *version: str) -> Any:
        """Return the tree's converter, which gets the op as the tree defines it. A failure names the op."""
        with blamed_on(name):
            converter = self._registered(name, *version)

        def convert(network: Any, op: Any, inputs: list[Any]) -> Any:
            with blamed_on(name, builder.logged_errors):
                return converter(network, *self._signatures.restore(op, inputs))

        return converter and convert

    def _explained(self, error: Exception) -> str:
        frames = [
            f for f in traceback.extract_tb(error.__traceback__) if self.root in Path(f.filename).parents
        ]
        where = f"{frames[-1].filename}:{frames[-1].lineno}: " if frames else ""
        return f"{where}{type(error).__name__}: {' '.join(str(error).split())}"


def _import(folder: Path) -> None:
    sys.dont_write_bytecode = True
    # A GPU wheel brings a package of the same name.
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{_PACKAGE}.")]:
        del sys.modules[name]
    spec: Any = importlib.util.spec_from_file_location(_PACKAGE, folder / "__init__.py")
    paddle.tensorrt = sys.modules[_PACKAGE] = importlib.util.module_from_spec(spec)
    path = list(sys.path)
    spec.loader.exec_module(paddle.tensorrt)
    # The package adds its parent to the path, where folders such as onnx would hide top-level modules.
    sys.path[:] = path
