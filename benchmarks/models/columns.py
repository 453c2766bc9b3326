"""The columns of the tables of results.md, and what a cell says."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.models.catalogue import ROOT


@dataclass(frozen=True)
class Column:
    options: list[str]
    legacy: bool = False
    only_opt: bool = False


_PADDLE_TRT = ["--target=paddle-trt", "--paddle-source=build/paddle-3.3.1"]
_LITE = ["--target=lite", "--python=lite=.venv-lite/bin/python"]
COLUMNS = {
    "tensorrt": Column(["--target=tensorrt"]),
    "paddle-trt": Column(_PADDLE_TRT),
    "fp16": Column([*_PADDLE_TRT, "--precision=fp16"]),
    "paddle-inference": Column(["--target=paddle-inference"]),
    "onnx": Column(["--target=onnx"]),
    "onnx-trt": Column(["--target=onnx-trt"]),
    "lite": Column(_LITE, legacy=True),
    "lite-one-shape": Column(_LITE, legacy=True, only_opt=True),
}


def verdict_file(model: str, column: str) -> Path:
    return ROOT / model / f"{column}.verify.json"


def cell(found: dict[str, Any] | None) -> str:
    if found is None:
        return "cannot be saved for it"
    causes = Counter(map(_cause, found["blamed"]))
    parts = [f"{count} {cause}" for cause, count in causes.items()]
    parts += ["near tie"] if found["near_ties"] else []
    parts += [f"{len(found['subgraphs'])} subgraphs"] if len(found["subgraphs"]) > 1 else []
    parts += [f"way round: {found['way_round']['text'].partition(' (')[0]}"] if found["way_round"] else []
    parts += ["the time ran out"] if found["reached_time_limit"] else []
    verdict = found["verdict"]
    return "; ".join([verdict if verdict == "agrees" else f"**{verdict}**", *parts])


def _cause(blame: dict[str, Any]) -> str:
    ops = dict.fromkeys(one["op"].removeprefix("pd_op.") for one in [blame, *blame["together_with"]])
    names = [blame["known_fault"]] if blame["known_fault"] else blame["passes"]
    return f"{' with '.join(ops)} ({', '.join(f'`{name}`' for name in names) or 'new'})"
