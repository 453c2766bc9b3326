"""The outcome of trying a case on a target."""

from dataclasses import dataclass

from opspec.core.errors import OpspecError
from opspec.core.terms import Precision, Term


class Stage(Term):
    """How far a case got."""

    DECLINED = "declined"
    CONVERT_ERROR = "convert error"
    BUILD_ERROR = "build error"
    MISMATCH = "mismatch"
    CRASH = "crash"
    TIMEOUT = "timeout"
    AGREED = "agreed"
    # These two say nothing about the converter, so no rule excuses them.
    SPEC_FAULT = "fault of the spec"
    OPSPEC_FAULT = "fault of opspec"


class Difference(Term):
    """What is wrong with the outputs of a mismatch."""

    COUNT = "count"
    DTYPE = "dtype"
    SHAPE = "shape"
    VALUES = "values"


@dataclass(frozen=True)
class Outcome:
    stage: Stage
    message: str = ""
    # The worst element's error as a multiple of the tolerance, where numbers were compared.
    error: float | None = None
    # Whether the target's own teller admitted the op, if it has one that ran.
    marked: bool | None = None
    # The index of the run point at which the outputs first differ.
    run_point: int = 0
    differences: frozenset[Difference] = frozenset()
    # Whether the tolerance is so wide that zeros, or the input itself, would have passed for the result.
    too_wide: bool = False
    # The precision whose tolerance `error` is a multiple of. An output of 16 bits has its own.
    precision: Precision | None = None
    # If the values agree only once rounding is allowed for, how many times as wide the tolerance was made.
    widened: float | None = None
    # The index of the first output that differs.
    output: int = 0


class Failure(OpspecError):
    """A graph did not give outputs. The stage says how far it got."""

    def __init__(self, stage: Stage, message: str, marked: bool | None = None) -> None:
        super().__init__(stage, message, marked)
        self.stage = stage
        self.message = message
        self.outcome = Outcome(stage, message, marked=marked)

    def __str__(self) -> str:
        return self.message


class NeedsOtherLibrary(Failure):
    """A converter asks for what its users' library has, and the one here lacks, such as a TensorRT plugin."""

    @property
    def why(self) -> str:
        """This is the message without the name of the op."""
        return self.message.partition(": ")[2]


def crash(how: str, log: str) -> Failure:
    """Return the failure of a process that ended in this way, after it printed `log`."""
    return Failure(Stage.CRASH, f"{how}\n{log}".strip())
