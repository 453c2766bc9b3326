"""Files for Paddle's own tree. A format is a module with `files(planned specs)`, which gives an `Export`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Export:
    # The keys are the names of the files.
    texts: Mapping[str, str]
    # Each line says what had to be left out, and why.
    left_out: Sequence[str] = ()
