"""Verify each model on each target, and print the cells of results.md.

It fails if a model does not agree on `tensorrt`, or if `tell` and `verify` disagree there on what converts.
"""

from __future__ import annotations

import argparse
import json
import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.models import runs
from benchmarks.models.catalogue import VERIFIED, Architecture, Released
from benchmarks.models.columns import COLUMNS, cell, verdict_file


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.models", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every model")
    parser.add_argument("--target", action="append", choices=list(COLUMNS), help="a column; default: each")
    given = parser.parse_args()
    models, targets = [VERIFIED[name] for name in given.names or VERIFIED], given.target or list(COLUMNS)
    print(f"| model | kind | {' | '.join(targets)} |\n|{'---|' * (2 + len(targets))}")
    wrong = []
    with ThreadPoolExecutor(min(len(os.sched_getaffinity(0)), 4)) as pool:
        rows = [[pool.submit(_verified, model, target) for target in targets] for model in models]
        for model, row in zip(models, rows, strict=True):
            found = dict(zip(targets, (job.result() for job in row), strict=True))
            print(f"| {model.name} | {model.kind} | {' | '.join(map(cell, found.values()))} |", flush=True)
            if (ours := found.get("tensorrt")) and not _is_right(model, ours):
                wrong.append(model.name)
    if wrong:
        raise SystemExit(f"On tensorrt, these differ from Paddle or from `opspec tell`: {', '.join(wrong)}")


def _verified(model: Architecture | Released, target: str) -> dict[str, Any] | None:
    column, file = COLUMNS[target], verdict_file(model.name, target)
    if column.legacy and not model.legacy_path.exists():
        return None
    found = runs.opspec([*runs.arguments(model, column.legacy, column.only_opt), *column.options])
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(found))
    return found


def _is_right(model: Architecture | Released, found: dict[str, Any]) -> bool:
    told = runs.opspec(["tell", str(model.path)])
    return bool(found["verdict"] == "agrees" and told["subgraphs"] == found["subgraphs"])


main()
