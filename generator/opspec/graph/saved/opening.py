"""Opening a saved program of either format."""

from pathlib import Path

from opspec.graph.saved.legacy_model import LegacyModel
from opspec.graph.saved.loading import is_legacy
from opspec.graph.saved.pir_model import PirModel, program_of


def opened(path: Path) -> LegacyModel | PirModel:
    return LegacyModel(path) if is_legacy(path) else PirModel(program_of(path), path)
