"""The report: an overview, and views that the page unpacks when a link asks for one."""

import base64
import collections
import gzip
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from opspec.core.rule import Rule
from opspec.core.templates import render
from opspec.core.terms import Status
from opspec.reports.page import faults, plot
from opspec.reports.page.cells import Cell, Counts, cell
from opspec.reports.page.changes import changes
from opspec.reports.results.reading import Results
from opspec.reports.results.record import Record, Setup


def page(results: Results, earlier: Sequence[Record] | None) -> str:
    lines = results.lines
    by_op: dict[str, dict[Setup, list[Record]]] = collections.defaultdict(dict)
    by_setup: dict[Setup, list[Record]] = collections.defaultdict(list)
    for line in lines:
        by_op[line.op].setdefault(line.setup, []).append(line)
        by_setup[line.setup].append(line)
    cells = {op: {setup: cell(some) for setup, some in by_op[op].items()} for op in sorted(by_op)}
    totals = {op: Counts.of(line for some in by_op[op].values() for line in some) for op in cells}
    tested = {line.pir for line in lines}
    unspecified = {
        setup: sorted({op for line in some for op in line.converters_without_spec or ()} - tested)
        for setup, some in by_setup.items()
    }
    models = sorted(results.models, key=lambda model: model.verdict == "agrees")
    labels = [*(setup.target for setup in by_setup), *(model.target for model in models)]
    groups = {
        "new": faults.new_failures(lines),
        "gone": faults.fixed_faults(lines),
        "known": faults.expected_failures(lines),
    }
    since = None if earlier is None else changes(earlier, lines)
    groups |= {"broke": since.broke, "fixed": since.fixed} if since else {}
    views = _views(cells, results, [group for some in groups.values() for group in some])
    return render(
        "report/page.html.j2",
        setups={setup: Counts.of(some) for setup, some in by_setup.items()},
        # The filter takes a target's name for all of its variants.
        targets=list(dict.fromkeys(name for label in labels for name in (label.partition(":")[0], label))),
        groups=groups,
        changes=since,
        models=models,
        cells={op: cells[op] for op in sorted(cells, key=lambda op: totals[op].badness, reverse=True)},
        unspecified={setup: ops for setup, ops in unspecified.items() if ops},
        unneeded=_unneeded(lines),
        views={name: _packed(text) for name, text in views},
    )


def _views(
    cells: Mapping[str, Mapping[Setup, Cell]], results: Results, groups: Sequence[faults.CauseGroup]
) -> Iterator[tuple[str, str]]:
    """Yield each view with its anchor. One target may have run on several setups."""
    by_anchor: dict[str, list[Cell]] = collections.defaultdict(list)
    strips: dict[Setup, list[plot.Strip]] = collections.defaultdict(list)
    for one in (one for row in cells.values() for one in row.values()):
        by_anchor[f"{one.op}/{one.setup.target}"].append(one)
        strips[one.setup] += one.strips
    for anchor, some in by_anchor.items():
        yield anchor, _view("op", cells=some)
    for group in groups:
        yield group.anchor, _view("cases", group=group)
    for model in results.models:
        yield model.anchor, _view("model", model=model, plot=plot)
    yield "tolerances", _view("tolerances", strips=strips, plot=plot)


def _view(name: str, **names: Any) -> str:
    return render(f"report/{name}.html.j2", **names)


def _packed(text: str) -> str:
    """Otherwise a large run would take seconds to open, and its file would be ten times as large."""
    return base64.b64encode(gzip.compress(text.encode(errors="replace"), 6, mtime=0)).decode()


def _unneeded(lines: Sequence[Record]) -> list[tuple[str, Rule]]:
    """Return the `partial` rules that excused nothing. A family's rule is needed if any op needs it."""
    matched = {(line.target, rule): None for line in lines for rule in line.rules if rule.partial}
    needed = {
        (line.target, line.deciding_rule)
        for line in lines
        if line.verdict in (Status.XFAILED, Status.SKIPPED)
    }
    return [key for key in matched if key not in needed]
