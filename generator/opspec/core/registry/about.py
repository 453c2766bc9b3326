"""What a target finds out once it is loaded."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class About:
    # What computes the outputs.
    device: str
    # The version of each package, by the name that a rule's `versions` gives it.
    versions: Mapping[str, str]
    # The PIR ops that it has converters for, if it can list them.
    converters: tuple[str, ...] = ()

    # The fields below are for the bundled targets, and are not public.

    # Whether it has a marker of its own, which has admitted every op that gives outputs.
    marks: bool = False
    # The PIR ops whose converters came from `--converters`.
    overridden: tuple[str, ...] = ()
    # Why a GPU or an installed library is not used, and what would fix that.
    notes: tuple[str, ...] = ()
