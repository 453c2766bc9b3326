"""Verify each model on each target, and print the table of docs/models.md.

It fails if a model does not agree on `tensorrt`, or if `tell` and `verify` disagree there on what converts.
"""

from __future__ import annotations

import argparse
import json
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.models import runs
from benchmarks.models.catalogue import MODELS, Architecture

_OPTIONS = {
    "tensorrt": [],
    "paddle-trt": ["--paddle-source", "build/paddle-3.3.1"],
    "onnx": [],
    "lite": ["--python", "lite=.venv-lite/bin/python"],
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.models", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every model")
    parser.add_argument("--target", action="append", choices=list(_OPTIONS), help="default: each of them")
    given = parser.parse_args()
    models, targets = [MODELS[name] for name in given.names or MODELS], given.target or list(_OPTIONS)
    print(f"| model | kind | {' | '.join(targets)} |\n|{'---|' * (2 + len(targets))}")
    wrong = []
    with ThreadPoolExecutor(min(len(os.sched_getaffinity(0)), 4)) as pool:
        rows = [[pool.submit(_verified, model, target) for target in targets] for model in models]
        for model, row in zip(models, rows, strict=True):
            found = dict(zip(targets, (job.result() for job in row), strict=True))
            print(f"| {model.name} | {model.kind} | {' | '.join(map(_cell, found.values()))} |", flush=True)
            if (ours := found.get("tensorrt")) and not _is_right(model, ours):
                wrong.append(model.name)
    if wrong:
        raise SystemExit(f"On tensorrt, these differ from Paddle or from `opspec tell`: {', '.join(wrong)}")


def _verified(model: Architecture, target: str) -> dict[str, Any] | None:
    if target == "lite" and not model.legacy_path.exists():
        return None
    found = runs.opspec(
        [*runs.arguments(model, legacy=target == "lite"), "--target", target, *_OPTIONS[target]]
    )
    model.path.with_name(f"{target}.verify.json").write_text(json.dumps(found))
    return found


def _is_right(model: Architecture, found: dict[str, Any]) -> bool:
    told = runs.opspec(["tell", str(model.path)])
    return bool(found["verdict"] == "agrees" and told["subgraphs"] == found["subgraphs"])


def _cell(found: dict[str, Any] | None) -> str:
    if found is None:
        return "cannot be saved for it"
    causes = Counter((blame["op"].removeprefix("pd_op."), blame["known_fault"]) for blame in found["blamed"])
    parts = [f"{count} {op} ({f'`{fault}`' if fault else 'new'})" for (op, fault), count in causes.items()]
    parts += ["near tie"] if found["near_ties"] else []
    parts += [f"{len(found['subgraphs'])} subgraphs"] if len(found["subgraphs"]) > 1 else []
    parts += [f"way round: {found['way_round']['text'].partition(' (')[0]}"] if found["way_round"] else []
    return "; ".join(
        [found["verdict"] if found["verdict"] == "agrees" else f"**{found['verdict']}**", *parts]
    )


main()
