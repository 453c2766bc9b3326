"""Import the layers of a maker's package without its trainers, its downloaders or what they depend on."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest.mock import MagicMock

import paddle

_PACKAGES = ("paddleclas", "paddlenlp", "paddleseg", "paddlex", "ppdet")
# A package's `__init__` imports every model that it has, so only these small ones are run.
_INITIALISED = ("paddleseg.models.layers",)


class _Pretrained(paddle.nn.Layer):  # type: ignore[misc]
    """The base class of models that can be downloaded, reduced to what their layers use."""

    def __init__(self, config: Any) -> None:
        super().__init__()
        self.config = config


_BASES = {"PretrainedModel": _Pretrained, "PretrainedConfig": SimpleNamespace}
# These modules and all below them are replaced. Any name that is not given here is a mock.
_STAND_INS: dict[str, dict[str, Any]] = {
    "six": {},
    "yaml": {},
    "paddleclas.ppcls.utils": {},
    "paddlenlp.layers": {},
    "paddlenlp.utils": {},
    "paddlenlp.transformers.configuration_utils": _BASES,
    "paddlenlp.transformers.conversion_utils": {},
    "paddlenlp.transformers.linear_utils": {"Linear": paddle.nn.Linear},
    "paddlenlp.transformers.long_sequence_strategies": {},
    "paddlenlp.transformers.model_utils": _BASES | {"register_base_model": lambda model: model},
    "paddlenlp.transformers.utils": {"adapt_stale_fwd_patch": lambda self, name, value: value},
    "paddleseg.utils": {},
    "paddlex.inference.utils": {},
    "paddlex.inference.models.common.transformers.transformers": _BASES
    | {"BatchNormHFStateDictMixin": type("Mixin", (), {})},
    "ppdet.data": {},
    "ppdet.modeling.losses": {},
    "ppdet.modeling.transformers": {},
}
# The names that layers take from an `__init__` that is not run.
_EXPORTS = {"paddlenlp.transformers": _BASES | {"register_base_model": lambda model: model}}


class _Importer(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        if any(f"{name}.".startswith(f"{replaced}.") for replaced in _STAND_INS):
            return ModuleSpec(name, self, is_package=True)
        if name.partition(".")[0] not in _PACKAGES or name in _INITIALISED:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.submodule_search_locations:
            spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        if module.__path__:
            vars(module).update(_EXPORTS.get(module.__name__, {}))
        else:
            mocks = MagicMock()
            vars(module).update(
                _STAND_INS.get(module.__name__, {}), __getattr__=lambda name: getattr(mocks, name)
            )


_IMPORTER = _Importer()


def load(path: str) -> Any:
    """The class or function at a dotted path in a maker's package."""
    if _IMPORTER not in sys.meta_path:
        sys.meta_path.insert(0, _IMPORTER)
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(module), name)
