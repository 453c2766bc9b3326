"""Write docs/findings.md, and a page for each converter, from the known faults. Run `make models` first."""

from __future__ import annotations

import argparse
import collections
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.findings.finding import REACHES, Finding, finding, one_for_each_cause
from benchmarks.models.catalogue import ROOT, VERIFIED
from opspec.core import writer
from opspec.core.case import Case
from opspec.core.templates import environment
from opspec.graph.saved.folder import program_file
from opspec.graph.saved.loading import load_model
from opspec.reports.findings import usage
from opspec.reports.findings.entries import ReleasedFault, entries
from opspec.reports.findings.example import WRONG_VALUES, example
from opspec.reports.results.reading import read
from opspec.reports.results.verified import Verified
from opspec.spec.files import BUNDLED, find
from opspec.spec.model import Spec
from opspec.spec.plan import plan_all
from opspec.workers import options
from opspec.workers.runner import Runner

DOCS = Path("docs")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.findings", description=__doc__)
    options.add_worker_options(parser.add_argument)
    given, planned, known = parser.parse_args(), plan_all(find([BUNDLED])), entries()
    targets = list(dict.fromkeys(entry.target for entry in known))
    verdicts = {name: _verdicts(name) for name in VERIFIED}
    _write_usage()

    def models(entry: ReleasedFault) -> list[str]:
        return [name for name, some in verdicts.items() if any(_meets(verified, entry) for verified in some)]

    def of_target(target: str) -> list[Finding]:
        with Runner.from_arguments(given) as runner:
            found = [
                finding(entry, shown, models(entry), runner)
                for entry in known
                if entry.target == target and not entry.blame
                if (shown := example(entry.id, planned, entry.variants, runner))
            ]
        return one_for_each_cause(found)

    with ThreadPoolExecutor(len(targets)) as pool:
        by_target = dict(zip(targets, pool.map(of_target, targets), strict=True))
    everything = sorted((one for found in by_target.values() for one in found), key=lambda one: one.rank)
    _write("findings.md", "overview", by_target=by_target, everything=everything)
    for target, found in by_target.items():
        _write(f"findings/{target}.md", "converter", target=target, found=found)
    others: list[ReleasedFault] = [entry for entry in known if entry.blame]
    _write("findings/others.md", "others", of_paddle=_reference_rules(planned), others=others)
    print(f"{DOCS / 'findings.md'}: {len(everything)} findings")


def _write_usage() -> None:
    kinds: dict[str, set[str]] = collections.defaultdict(set)
    for model in VERIFIED.values():
        for view in filter(None, (node.view for node in load_model(program_file(model.path)).nodes)):
            kinds[view.name].update(usage.kinds(view))
    lines = (f"{json.dumps(op)}: {json.dumps(sorted(kinds[op]))}" for op in sorted(kinds))
    writer.write(usage.FILE, "{\n" + ",\n".join(lines) + "\n}\n")


def _verdicts(model: str) -> list[Verified]:
    if not (files := sorted((ROOT / model).glob("*.verify.json"))):
        raise SystemExit(f"{model} has not been verified: run `make models` first")
    return read(files).models


def _meets(verified: Verified, entry: ReleasedFault) -> bool:
    is_of_target = verified.target.partition(":")[0] == entry.target
    return is_of_target and any(guilty.known_fault == entry.id for guilty in verified.blamed)


def _reference_rules(planned: Sequence[tuple[Spec, list[Case]]]) -> dict[str, list[str]]:
    """Return the specs of each reason."""
    found = collections.defaultdict(list)
    for spec, _ in planned:
        for reason in dict.fromkeys(rule.reason for rule in spec.operator.rules if rule.target is None):
            found[reason].append(spec.op)
    return found


def _write(page: str, template: str, **names: Any) -> None:
    source = Path(__file__).with_name(f"{template}.md.j2").read_text(encoding="utf-8")
    (DOCS / page).parent.mkdir(exist_ok=True)
    writer.write(
        DOCS / page,
        environment()
        .overlay(autoescape=False)
        .from_string(source)
        .render(names, reaches=REACHES, wrong=WRONG_VALUES),
    )


main()
