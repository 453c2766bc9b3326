"""Plant faults in the bundled converters, one at a time, and see whether `opspec verify` blames the right op.

It draws an op that the models convert, then a model that has it, and then a mutant of its converter.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import random
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.models import runs
from benchmarks.models.catalogue import MODELS
from benchmarks.models.planting import Fault, Oracle
from opspec.core.outcome import Failure
from opspec.core.registry.variant import Variant
from opspec.graph.saved.loading import load_model
from opspec.workers.service import Launch
from opspec.workers.worker import Worker

# An op is tried in one of this many models, which are the smallest that have it.
_SMALLEST = 3
_PLANTING = "from benchmarks.models.planting import Fault, plant\n\nplant({!r})\n"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.models.planted", description=__doc__)
    parser.add_argument(
        "--faults", type=int, default=100, help="how many must change a result (default: 100)"
    )
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    harmless, jobs = 0, []
    with ThreadPoolExecutor(min(len(os.sched_getaffinity(0)), 4)) as pool:
        for model, fault, changes in _faults(random.Random(given.seed)):
            if not changes:
                harmless += 1
            else:
                jobs.append(pool.submit(_is_blamed_alone, model, fault))
            if len(jobs) == given.faults:
                break
        right = sum(job.result() for job in jobs)
    print(
        f"{right} of {len(jobs)} faults were blamed on the right op alone; {harmless} more changed no result"
    )


def _faults(chance: random.Random) -> Iterator[tuple[str, Fault, bool]]:
    launch: Launch[Oracle] = Launch("benchmarks.models.planting:Oracle", Variant.parse("tensorrt"))
    with contextlib.closing(Worker(launch, timeout=300)) as oracle:
        homes, seen = _homes(oracle.service.about().converters), set()
        while homes:
            op = chance.choice(sorted(homes))
            model = chance.choice(homes[op][:_SMALLEST])
            names = []
            # The oracle converts in one piece, so it cannot reach an op behind one that stays in Paddle.
            with contextlib.suppress(Failure):
                names = [name for name in oracle.service.candidates(model, op) if Fault(op, name) not in seen]
            if not names:
                homes[op].remove(model)
                homes = {op: models for op, models in homes.items() if models}
                continue
            seen.add(fault := Fault(op, chance.choice(names)))
            try:
                yield model, fault, oracle.service.changes(model, fault)
            except Failure:
                yield model, fault, True


def _homes(converters: tuple[str, ...]) -> dict[str, list[str]]:
    """Return for each op that converts the models that have it, from the one with the fewest ops."""
    models = {name: load_model(model.path) for name, model in MODELS.items()}
    homes = defaultdict(list)
    for name, model in sorted(models.items(), key=lambda item: len(item[1].ops)):
        for op in sorted({model.nodes[op].name for op in model.ops}.intersection(converters)):
            homes[op].append(name)
    return dict(homes)


def _is_blamed_alone(model: str, fault: Fault) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "planted.py")).write_text(_PLANTING.format(fault), "utf-8")
        found = runs.opspec([*runs.arguments(MODELS[model]), "--converters", str(file)])
    blamed = sorted({blame["op"] for blame in found["blamed"]})
    is_right = blamed == [fault.op]
    mark = "right" if is_right else "WRONG"
    print(f"{mark}  {model}  {fault.op}  {fault.mutant}  ->  {found['verdict']} {blamed}", flush=True)
    return is_right


main()
