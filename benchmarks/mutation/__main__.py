"""Plant faults in Paddle's own converters, one at a time, and see which tests notice.

A mutant that no case catches is a miss, unless equivalent.yaml says why it cannot change a result.
"""

from __future__ import annotations

import argparse
import functools
import multiprocessing
import pickle
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from benchmarks.mutation import catalogue, hand_written
from benchmarks.mutation.tree import Line, Planted, Tree
from opspec.core.progress import progress

EQUIVALENT = Path(__file__).with_name("equivalent.yaml")
# The specs were improved against the first sample. The second is the published one.
_SAMPLE_SIZE = 200
_CACHE = Path("build/mutation")
_work: list[Callable[[Any], Any]] = []


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.mutation", description=__doc__)
    parser.add_argument("source", type=Path, help="the root of a clone of Paddle")
    parser.add_argument("--sample", type=int, default=2, metavar="N", help="the Nth sample of the mutants")
    parser.add_argument("--only", default="", metavar="TEXT", help="the mutants whose names hold this text")
    parser.add_argument("--by", choices=["catalogue", "paddle"], help="run only these tests")
    given = parser.parse_args()
    tree = Tree(given.source.resolve())
    population = tree.shuffled()
    sample = population[(given.sample - 1) * _SAMPLE_SIZE :][:_SAMPLE_SIZE]
    sample = [planted for planted in sample if given.only in planted.name]
    equivalent = yaml.safe_load(EQUIVALENT.read_text("utf-8"))
    changing = [planted for planted in sample if planted.name not in equivalent]
    print(f"{len(sample)} of {len(population)} mutants, of which {len(changing)} can change a result")
    if given.by != "paddle":
        ours = functools.partial(catalogue.catches, tree, lines_by_case=_lines_by_case(tree))
        _score("the catalogue", ours, changing)
    if given.by != "catalogue":
        theirs = functools.partial(hand_written.catches, tree, lines=hand_written.lines_by_test(tree))
        _score("Paddle's tests", theirs, changing)


def _score(name: str, catches: Callable[[Planted], object], sample: Sequence[Planted]) -> None:
    missed = [
        planted for planted, caught in zip(sample, _each(catches, sample, name), strict=True) if not caught
    ]
    for planted in missed:
        print(f"  missed at line {planted.mutant.line}: {planted.name}")
    caught = len(sample) - len(missed)
    print(f"{name}: {caught} ({caught / max(len(sample), 1):.1%})", flush=True)


def _lines_by_case(tree: Tree) -> dict[str, set[Line]]:
    """These take minutes to find, so they are kept."""
    file = _CACHE / f"{tree.digest}.pickle"
    found: dict[str, set[Line]] = pickle.loads(file.read_bytes()) if file.exists() else {}
    new = [case_id for case_id in catalogue.cases() if case_id not in found]
    found.update(zip(new, _each(functools.partial(catalogue.lines, tree), new, "tracing"), strict=True))
    _CACHE.mkdir(parents=True, exist_ok=True)
    file.write_bytes(pickle.dumps(found))
    return found


def _each(work: Callable[[Any], Any], items: Sequence[Any], doing: str) -> Iterator[Any]:
    """The processes get the work by a fork, because it holds too much to send with each item."""
    _work[:] = [work]
    with multiprocessing.get_context("fork").Pool() as pool:
        yield from progress(pool.imap(_do, items), len(items), doing)


def _do(item: Any) -> Any:
    return _work[0](item)


main()
