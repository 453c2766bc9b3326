"""Files for Paddle's own tree. A format is a module with `files(planned specs)`, which gives an `Export`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Export:
    # By file name.
    texts: Mapping[str, str]
    # What had to be left out, and why: a line each.
    left_out: Sequence[str] = ()
