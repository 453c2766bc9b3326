"""Reading what `opspec verify --json` prints."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from opspec.core.errors import OpspecError

VERSION = 1


@dataclass(frozen=True)
class OpError:
    op: str
    position: int
    error: float


@dataclass(frozen=True)
class Guilty:
    op: str
    position: int
    layer: str
    arguments: str
    problem: str
    known_fault: str | None
    # The other ops of its group, if it is wrong only together with them.
    together_with: list[str]

    @property
    def name(self) -> str:
        return " with ".join(filter(None, [self.op, " and ".join(dict.fromkeys(self.together_with))]))


@dataclass(frozen=True)
class Verified:
    model: str
    target: str
    precision: str
    device: str
    verdict: str
    # The verdict in sentences. An earlier release wrote none.
    summary: str
    # What is wrong with the whole model.
    problem: str
    guilty: list[Guilty]
    errors: list[OpError]
    way_round: str | None


def verified(given: Mapping[str, Any]) -> Verified:
    if given["version"] > VERSION:
        raise OpspecError(f"this verdict is of version {given['version']}; upgrade opspec to read it")
    return Verified(
        model=str(given["model"]),
        target=str(given["target"]),
        precision=str(given["precision"]),
        device=str(given["device"]),
        verdict=str(given["verdict"]),
        summary=str(given.get("summary", "")),
        problem=_problem(given["problem"]) if given["problem"] else "",
        guilty=list(map(_guilty, given["blamed"])),
        errors=[OpError(str(op["op"]), int(op["position"]), float(op["error"])) for op in given["errors"]],
        way_round=given["way_round"] and str(given["way_round"]["text"]),
    )


def _guilty(blame: Mapping[str, Any]) -> Guilty:
    arguments = [*blame["inputs"], *(f"{name}={value}" for name, value in blame["attributes"].items())]
    return Guilty(
        op=str(blame["op"]),
        position=int(blame["position"]),
        layer=str(blame["layer"] or ""),
        arguments=", ".join(arguments),
        problem=_problem(blame["problem"]),
        known_fault=blame["known_fault"],
        together_with=[str(other["op"]) for other in blame["together_with"]],
    )


def _problem(problem: Mapping[str, Any]) -> str:
    if "message" in problem:
        return f"{problem['kind']}: {problem['message']}"
    return "{kind} at {run_point}: Paddle gives {paddle}, and the target gives {target}".format(**problem)
