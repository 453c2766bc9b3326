"""Every exception that opspec raises on purpose."""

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
