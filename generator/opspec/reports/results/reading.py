"""Reading results files."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opspec.core.errors import OpspecError, not_utf8
from opspec.core.outcome import Stage
from opspec.core.rule import Rule
from opspec.core.terms import Precision, Status
from opspec.reports.results.harm import Harm, harm_of
from opspec.reports.results.record import VERSION
from opspec.reports.results.verified import Verified, verified


@dataclass(frozen=True, order=True)
class Setup:
    """A target on one device and one set of releases: a column of the report."""

    target: str
    device: str
    versions: tuple[str, ...]


@dataclass(frozen=True)
class Line:
    id: str
    op: str
    pir: str
    setup: Setup
    verdict: Status
    stage: Stage | None
    message: str
    error: float | None
    precision: Precision
    tolerance: str
    rules: tuple[Rule, ...]
    # This is the rule that explains the verdict.
    rule: Rule | None
    # The case, as text by the name of each choice.
    choices: Mapping[str, str]
    converters_without_spec: tuple[str, ...]
    harm: Harm
    is_ordinary: bool
    # The arguments and both sides' outputs, as text by name. An older file has none.
    evidence: Mapping[str, str]
    command: str
    # The ids of the known faults that the case no longer shows.
    fixed: tuple[str, ...]

    @property
    def agreed(self) -> bool:
        return self.stage is Stage.AGREED


@dataclass(frozen=True)
class Results:
    lines: list[Line]
    models: list[Verified]


def read(paths: Sequence[Path]) -> Results:
    """If one case or one model was run twice on one setup, the later result is kept."""
    lines: dict[object, Line] = {}
    models: dict[object, Verified] = {}
    for path in paths:
        try:
            for result in _results(path):
                if isinstance(result, Line):
                    lines[result.setup, result.id] = result
                else:
                    models[result.model, result.target, result.precision] = result
        except UnicodeDecodeError as error:
            raise not_utf8(path) from error
    if not (lines or models):
        raise OpspecError(f"{', '.join(map(str, paths))}: no results; write them with pytest --results FILE")
    return Results(list(lines.values()), list(models.values()))


def _results(path: Path) -> Iterator[Line | Verified]:
    with path.open(encoding="utf-8-sig") as file:
        for number, text in enumerate(file, 1):
            # One object may have been indented, for people to read.
            text += file.read() if text.strip() == "{" else ""
            try:
                if text.strip():
                    given = json.loads(text)
                    yield verified(given) if "blamed" in given else _line(given)
            except OpspecError as error:
                raise OpspecError(f"{path}:{number}: {error}") from None
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                # A run that was killed may have been writing it.
                if isinstance(error, json.JSONDecodeError) and number > 1 and not text.endswith("\n"):
                    print(
                        f"{path}:{number}: warning: the last line is cut short, so it is left out",
                        file=sys.stderr,
                    )
                else:
                    raise OpspecError(
                        f"{path}:{number}: not a line from pytest --results or opspec verify --json ({error})"
                    ) from None


def _line(given: Mapping[str, Any]) -> Line:
    if given["version"] > VERSION:
        raise OpspecError(f"these results are of version {given['version']}; upgrade opspec to read them")
    rules = tuple(Rule(**rule) for rule in given["rules"])
    versions = tuple(f"{name} {version}" for name, version in given["versions"].items())
    return Line(
        id=str(given["id"]),
        op=str(given["op"]),
        pir=str(given["pir"]),
        setup=Setup(str(given["target"]), str(given["device"]), versions),
        verdict=Status(given["verdict"]),
        stage=given["stage"] and Stage(given["stage"]),
        message=str(given["message"]),
        error=None if given["error"] is None else float(given["error"]),
        precision=Precision(given["case"]["precision"]),
        tolerance="atol {atol:g}, rtol {rtol:g}".format(**given["tolerance"]),
        rules=rules,
        rule=None if given["rule"] is None else rules[given["rule"]],
        choices=_choices(given["case"]),
        converters_without_spec=tuple(map(str, given.get("converters_without_spec", ()))),
        harm=harm_of(given),
        is_ordinary=bool(given.get("ordinary")),
        evidence=dict(given.get("evidence", {})),
        command=str(given.get("command", f"opspec run {given['id']} --target {given['target']}")),
        fixed=tuple(map(str, given.get("fixed", ()))),
    )


def _choices(case: Mapping[str, Any]) -> dict[str, str]:
    found = {"case.mode": case["mode"], "case.precision": case["precision"]}
    found |= {f"case.{name}": str(value) for name, value in case.get("stress", {}).items()}
    for name, given in case["inputs"].items():
        tensors = given if isinstance(given, list) else [given]
        for part, key in (("dtype", f"{name}.dtype"), ("opt", f"{name}.shape"), ("form", f"form.{name}")):
            found[key] = ", ".join(dict.fromkeys(str(tensor[part]) for tensor in tensors))
    for name, value in case["attrs"].items():
        found |= {name: repr(value), f"form.{name}": case["forms"][name]}
    return found
