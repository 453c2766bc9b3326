"""Reducing an error message to the part that stays the same, so that failures can be compared and grouped."""

import re

from opspec.core.outcome import Outcome, Stage

_ERROR_LENGTH = 240
_GIST_LENGTH = 200
# The message of a process that died starts with one of these.
_DEATH = ("killed", "exited")
# This matches folders, addresses, and numbers that are not part of a word. They change with any edit.
_UNSTEADY = re.compile(r"[\w.+-]*(?:/[\w.+-]+)+/|(?<![A-Za-z\d])(?:0x[0-9a-f]+|-?\d+(?:\.\d+)*)")
_LOGGED_WARNING = re.compile(r"\[?[WI] *\d")


def is_silent_death(message: str) -> bool:
    """Say whether a process died, and printed nothing about the cause."""
    return message.startswith(_DEATH) and ": " not in steady_words(message)


def steady_words(message: str) -> str:
    """Return what stays the same when one case is run again. A baseline stores this.

    It is the first line. If the process died, the last line that it printed is added.
    """
    first, *log = message.partition("Fatal Python error")[0].splitlines() or [""]
    if first.startswith(_DEATH):
        first = ": ".join([first, *[line for line in log if line and not _LOGGED_WARNING.match(line)][-1:]])
    return " ".join(_UNSTEADY.sub("#", first).split())[:_ERROR_LENGTH]


def cause(message: str) -> str:
    """Return what stays the same in different cases with one fault. Shapes, dtypes and names are left out."""
    return re.sub(r"\(.*?\)|\[.*?\]|\w*\d[\w.]*", "#", gist(message))


def kind_of_failure(outcome: Outcome) -> tuple[Stage, str]:
    """Two outcomes are the same failure if this is equal."""
    return outcome.stage, cause(outcome.message)


def fails_alike(one: Outcome, other: Outcome) -> bool:
    return kind_of_failure(one) == kind_of_failure(other)


def gist(message: str) -> str:
    """Return the start of a message, on one line."""
    first, *log = message.splitlines() or [""]
    said = [line for line in log if not _LOGGED_WARNING.match(line)] if first.startswith(_DEATH) else []
    lines = [first, *said[:1]]
    return " ".join(" ".join(lines).split())[:_GIST_LENGTH]
