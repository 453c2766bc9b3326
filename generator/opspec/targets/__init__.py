"""The public interface for writing a target. docs/writing-a-target.md describes it.

The bundled targets are the other modules here. Each is imported only in its worker.
"""

from opspec.core.arrays import Outputs, lod_of
from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, NeedsOtherLibrary, Stage
from opspec.core.registry.about import About
from opspec.core.registry.info import Option, TargetInfo
from opspec.core.terms import Precision, ProgramFormat
from opspec.graph.graph import Graph
from opspec.targets.target import Target

__all__ = [
    "About",
    "Failure",
    "Graph",
    "NeedsOtherLibrary",
    "OpspecError",
    "Option",
    "Outputs",
    "Precision",
    "ProgramFormat",
    "Stage",
    "Target",
    "TargetInfo",
    "lod_of",
]
