"""A case has the same outcome in a pack as alone, over the catalogue.

Alone, each case costs an engine, so two of each spec are tried, on two targets. `make test-packs` tries all
on all.
"""

import os

import pytest

from opspec.core.registry.discovery import runnable
from opspec.core.registry.variant import Variant
from opspec.judge.attempt import SpecOnTarget
from opspec.judge.packing import Packing
from opspec.spec.files import BUNDLED, find
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.workers.runner import Runner

EVERY_CASE = bool(os.environ.get("OPSPEC_EVERY_CASE"))


@pytest.fixture(scope="module")
def runner(repository):
    flags = {"paddle_source": str(repository / "build/paddle-3.3.1")}
    with Runner(flags, {"lite": str(repository / ".venv-lite/bin/python")}) as started:
        yield started


def sampled():
    """Yield each spec's cases on each target, wherever there are two or more to put in a pack."""
    for path in find([BUNDLED]):
        spec = load(path)
        operator, planned = spec.operator, plan(spec)
        for variant in map(
            Variant.parse, [*runnable(), "onnx:opset=auto"] if EVERY_CASE else ["tensorrt", "onnx"]
        ):
            cases = [case for case in planned if case.precision in variant.precisions]
            # A case that a rule matches may fail in another way each time.
            cases = [
                case for case in cases if not operator.matching(case, variant.name, options=variant.options)
            ]
            cases = cases if EVERY_CASE else cases[:: (len(cases) + 1) // 2 or 1]
            if len(cases) > 1:
                yield pytest.param(operator, variant, cases, id=f"{path.stem}-{variant}")


@pytest.mark.parametrize(("operator", "variant", "cases"), list(sampled()))
def test_packed_and_unpacked_outcomes_are_the_same(runner, operator, variant, cases):
    subject = SpecOnTarget(runner, operator, variant)
    packed = [
        attempt
        for start in range(0, len(cases), 32)
        for attempt in Packing(subject).attempts(cases[start : start + 32])
    ]
    assert [attempt.outcome.stage for attempt in packed] == [
        subject.alone(case).outcome.stage for case in cases
    ]
