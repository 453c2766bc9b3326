"""Exits with 1 if the evaluator differs from ONNX, or from a GPU, otherwise than causes.toml says."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import tomllib

from conformance.audit import audit
from conformance.cases import node_cases
from conformance.trial import Trial, attempt
from opspec.tensorrt.engine.network import device


def silence() -> None:
    """TensorRT prints a line for each model that it refuses, and hundreds are expected."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def summarize(trials: Sequence[Trial]) -> None:
    for against in ("ONNX", "GPU"):
        for published, label in ((True, "as published"), (False, "with constant inputs")):
            found = [
                t.differences[against]
                for t in trials
                if t.published == published and against in t.differences
            ]
            kinds = Counter(difference.kind for difference in found if difference)
            if found:
                rest = "".join(f"; {kind}: {count}" for kind, count in kinds.most_common())
                print(f"{found.count(None)} of {len(found)} networks {label} match {against}{rest}")


def main() -> int:
    parser = argparse.ArgumentParser("python -m conformance", description=__doc__)
    parser.add_argument("--jobs", type=int, default=1, help="the number of processes (default: 1)")
    with ProcessPoolExecutor(max(parser.parse_args().jobs, 1), initializer=silence) as pool:
        trials = [trial for some in pool.map(attempt, node_cases(), chunksize=8) for trial in some]
        print(f"Device: {pool.submit(device).result()}")
    summarize(trials)
    problems = list(audit(trials, tomllib.loads(Path(__file__).with_name("causes.toml").read_text("utf-8"))))
    print(*problems or ["Every difference has its stated cause."], sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
