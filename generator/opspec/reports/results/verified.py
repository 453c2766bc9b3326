"""The part of what `opspec verify --json` prints that the report shows. docs/verify.md describes the keys."""

from dataclasses import dataclass
from typing import Any

from opspec.core.notation import JsonFloat

VERSION = 1


@dataclass(frozen=True)
class OpAt:
    op: str
    position: int


@dataclass(frozen=True)
class OpError(OpAt):
    error: JsonFloat


@dataclass(frozen=True)
class Wrong:
    """It has a message if the target failed, and the other fields if it gave other values."""

    kind: str
    message: str | None = None
    run_point: str = ""
    paddle: str = ""
    target: str = ""
    index: list[int] | None = None
    differing: int | None = None
    elements: int | None = None

    def __str__(self) -> str:
        if self.message is not None:
            return f"{self.kind}: {self.message}"
        count = (
            f"{self.differing} of {self.elements} elements differ; at {self.index}" if self.differing else ""
        )
        sides = f"Paddle gives {self.paddle}, and the target gives {self.target}"
        return f"{self.kind} at {self.run_point}: {count} {sides}".replace("  ", " ")


@dataclass(frozen=True)
class Guilty(OpAt):
    layer: str | None
    inputs: list[str]
    attributes: dict[str, Any]
    problem: Wrong
    known_fault: str | None
    together_with: list[OpAt]
    # An earlier release wrote neither.
    reason: str | None = None
    rewrite: str | None = None

    @property
    def name(self) -> str:
        others = " and ".join(dict.fromkeys(other.op for other in self.together_with))
        return f"{self.op} with {others}" if others else self.op

    @property
    def arguments(self) -> str:
        return ", ".join([*self.inputs, *(f"{name}={value}" for name, value in self.attributes.items())])


@dataclass(frozen=True)
class WayRound:
    text: str


@dataclass(frozen=True)
class Verified:
    version: int
    model: str
    target: str
    precision: str
    device: str
    run_points: dict[str, dict[str, list[int]]]
    verdict: str
    problem: Wrong | None
    blamed: list[Guilty]
    errors: list[OpError]
    way_round: WayRound | None
    # An earlier release wrote none.
    summary: str = ""

    @property
    def anchor(self) -> str:
        return f"model:{self.model}/{self.target}/{self.precision}"
