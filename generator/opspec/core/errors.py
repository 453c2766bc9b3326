"""The exceptions for bad input, and the hints in their messages."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass


class OpspecError(Exception):
    """This is for bad input or a missing piece. It is shown as a message, and never as a traceback."""


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class SpecError(OpspecError):
    """All that is wrong with one or more specs."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Unsupported(OpspecError):
    """A converter raises this to decline an op."""


def as_warning(problem: Problem | str) -> str:
    return (
        f"warning: {problem}" if isinstance(problem, str) else f"{problem.place}: warning: {problem.message}"
    )


def not_utf8(path: object) -> OpspecError:
    return OpspecError(f"{path}: the file is not UTF-8 text; save it as UTF-8")


def suggest(word: object, known: Iterable[str]) -> str:
    """Return the end of a message about an unknown word."""
    choices = list(known)
    return near_miss(word, choices) or (f"; choose from {', '.join(choices)}" if choices else "")


def near_miss(word: object, known: Iterable[str]) -> str:
    """Return the end of a message if a known word looks like this one, and otherwise nothing."""
    choices = list(known)
    close = difflib.get_close_matches(str(word), choices, 1) or [c for c in choices if c == str(word).lower()]
    return f"; did you mean {close[0]!r}?" if close else ""
