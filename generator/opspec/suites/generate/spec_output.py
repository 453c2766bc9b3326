"""What one spec adds to the output folder."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from opspec import suite
from opspec.core.case import CASE_ID
from opspec.core.errors import Place, Problem
from opspec.core.templates import python, render
from opspec.spec import families
from opspec.spec.load import load
from opspec.spec.plan.lints import unused_rules
from opspec.spec.plan.planner import last_plan, plan_from
from opspec.spec.teller.entries import Entries, entries
from opspec.suites import banner

_STRING = re.compile(r'"(?:\\.|[^"\\])*"')


@dataclass(frozen=True)
class SpecOutput:
    # Where the spec names its op.
    place: Place
    name: str
    text: str
    plan: str
    cases: int
    entries: Entries
    warnings: list[Problem]


def output_of(out: Path, path: Path, afresh: bool = False) -> SpecOutput:
    spec = load(path)
    file = out / f"test_{spec.op}.py"
    in_use = re.findall(CASE_ID, file.read_text("utf-8", errors="replace")) if file.is_file() else []
    cases, stored = plan_from(spec) if afresh else plan_from(spec, last_plan(spec, in_use))
    lines = {case.id: python(suite.arguments_of(case)) for case in cases}
    meaning = families.meaning(spec.tree)
    code = _STRING.sub("", " ".join([*lines.values(), python(meaning)]))
    text = render(
        "suite.py.j2",
        version=banner.VERSION,
        # An unused import would fail the linter.
        names=sorted({"Suite", *re.findall(r"\w+", code)} & set(suite.__all__)),
        source=Path(os.path.relpath(path.resolve(), out.resolve())).as_posix(),
        op=spec.op,
        meaning=meaning,
        families=sorted({*spec.origin.families, *spec.origin.copied_families}),
        cases=lines,
    )
    warnings = unused_rules(spec, cases)
    return SpecOutput(spec.places["op"], file.name, text, stored.text(), len(cases), entries(spec), warnings)
