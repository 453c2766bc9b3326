"""Every exception that opspec raises on purpose."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass

from opspec.outcome import Outcome, Stage


class OpspecError(Exception):
    """Bad input or a missing piece: shown as a message, never as a traceback."""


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


class Failure(OpspecError):
    """A case stopped at a known stage."""

    def __init__(self, stage: Stage, message: str, marked: bool | None = None) -> None:
        super().__init__(stage, message, marked)
        self.stage = stage
        self.message = message
        self.outcome = Outcome(stage, message, marked=marked)

    def __str__(self) -> str:
        return self.message


class Unsupported(OpspecError):
    """Raised by a converter to decline an op."""


def not_utf8(path: object) -> OpspecError:
    return OpspecError(f"{path}: the file is not UTF-8 text; save it as UTF-8")


def suggest(word: object, known: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    options = list(known)
    if close := difflib.get_close_matches(str(word), options, 1) or [
        o for o in options if o == str(word).lower()
    ]:
        return f"; did you mean {close[0]!r}?"
    return f"; choose from {', '.join(options)}" if options else ""
