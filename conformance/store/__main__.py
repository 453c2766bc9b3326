"""Writes the stored networks again. Run it in the root of the checkout, in the main environment.

The networks come from the catalogue, through the bundled converters, and from the evaluator's unit tests,
which reach the layers and the edges that those converters avoid.
"""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from unittest import mock

import pytest

from conformance.store.features import features
from conformance.store.recorder import Recorder
from opspec.core.arrays import Feed, half_precision
from opspec.core.formats import networks as stored
from opspec.core.formats.networks import StoredNetwork
from opspec.core.operator import DEFAULT_TOLERANCE, Tolerance
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.bundled import DEFAULT_TARGET
from opspec.core.registry.variant import Variant
from opspec.core.terms import Precision
from opspec.graph.cases import data
from opspec.spec.files import BUNDLED, find
from opspec.spec.plan import plan_all
from opspec.tensorrt.engine.network import Network
from opspec.tensorrt.engine.rebuild import RebuiltNetwork
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.library import to_numpy
from opspec.workers.target_service import TargetService

_CASES_PER_SPEC = 24
# This is the most characters that one network may take in the file.
_LONGEST = 12_000


@dataclass(frozen=True)
class Candidate:
    network: StoredNetwork
    features: set[str]
    listing: str

    @property
    def length(self) -> int:
        return len(stored.text([self.network]))


def _candidate(recorder: Recorder, network: Network, feeds: Sequence[Feed], name: str) -> Candidate:
    """Its tolerance is the default of the coarsest float in it, and of fp32 if there is none."""
    definition, shown = network.definition, features(network.definition)
    layers = map(definition.get_layer, range(definition.num_layers))
    dtypes = [to_numpy(layer.get_output(0).dtype) for layer in layers if layer.num_outputs]
    tolerance = max(DEFAULT_TOLERANCE[half_precision(dtype) or Precision.FP32] for dtype in dtypes)
    is_random = any(feature.startswith("fill.random") for feature in shown)
    made = StoredNetwork(name, None if is_random else tolerance, list(recorder.calls), feeds)
    return Candidate(made, shown, network.describe())


def _from_unit_tests(recorder: Recorder) -> list[Candidate]:
    found, build = [], Network.build

    def capture(network: Network, feeds: Sequence[Feed]) -> Any:
        name = (
            os.environ["PYTEST_CURRENT_TEST"]
            .removeprefix("tests/tensorrt/evaluator/")
            .removesuffix(" (call)")
        )
        # It is built first, because reading a setting that is not set logs an error.
        plan = build(network, feeds)
        found.append(_candidate(recorder, network, feeds, name))
        return plan

    with mock.patch.object(Network, "build", capture):
        if pytest.main(
            ["-q", "tests/tensorrt/evaluator", "--ignore=tests/tensorrt/evaluator/test_conformance.py"]
        ):
            sys.exit("The evaluator's unit tests must pass first.")
    return found


def _from_catalogue(recorder: Recorder) -> list[Candidate]:
    found: list[Candidate] = []
    service = TargetService(Variant.parse(DEFAULT_TARGET), {})

    def capture(network: Network, feeds: Sequence[Feed]) -> Any:
        made = _candidate(recorder, network, feeds, case.id)
        if own := made.network.tolerance:
            allowed = spec.operator.tolerance_for(DEFAULT_TARGET, case.precision)
            tolerance = Tolerance(max(allowed.atol, own.atol), max(allowed.rtol, own.rtol))
            made = replace(made, network=replace(made.network, tolerance=tolerance))
        found.append(replace(made, features=made.features | {spec.operator.op}))
        raise Failure(Stage.DECLINED, "only the networks that are chosen need to be built")

    with mock.patch.object(Network, "build", capture):
        for spec, cases in plan_all(find([BUNDLED])):
            # A stress case is mostly too large to store, and Paddle may reject it.
            small = [case for case in cases if not case.stress]
            working = [case for case in small if not spec.operator.matching(case, DEFAULT_TARGET)]
            for case in working[:: len(working) // _CASES_PER_SPEC + 1]:
                with contextlib.suppress(Failure):
                    service.run([data.program(spec.operator, case)])
    return found


def _runs(candidate: Candidate) -> bool:
    """Some unit tests make a network that the evaluator must refuse."""
    if candidate.length > _LONGEST:
        return False
    network, feeds = RebuiltNetwork(candidate.network.calls), candidate.network.feeds
    if network.describe() != candidate.listing:
        sys.exit(f"{candidate.network.name} is not rebuilt as it was recorded.")
    try:
        network.build(feeds)
        # TensorRT can fail to find a shape unless it was asked for the earlier ones, as the listing did.
        fresh = RebuiltNetwork(candidate.network.calls)
        evaluate(fresh.definition, feeds)
    except Failure:
        return False
    return True


def _chosen(tested: list[Candidate], catalogued: list[Candidate]) -> Iterator[Candidate]:
    """Take every unit test's network, for its values. Add each case that shows something new."""
    yield from (kept := list(filter(_runs, tested)))
    shown = {feature for candidate in kept for feature in candidate.features}
    # A dynamic case has several feeds, so it tests the runner too.
    for candidate in sorted(catalogued, key=lambda c: (len(c.network.feeds) == 1, c.length)):
        if candidate.features - shown and _runs(candidate):
            shown |= candidate.features
            yield candidate


def main() -> None:
    recorder = Recorder()
    with recorder.listening():
        tested, catalogued = _from_unit_tests(recorder), _from_catalogue(recorder)
    chosen = sorted(_chosen(tested, catalogued), key=lambda candidate: candidate.network.name)
    stored.BUNDLED.write_text(stored.text([candidate.network for candidate in chosen]), "utf-8")
    shown, seen = ({f for c in some for f in c.features} for some in (chosen, tested + catalogued))
    print(f"{len(chosen)} networks show {len(shown)} of the {len(seen)} features that were seen.")
    print(*(f"Left out: {feature}" for feature in sorted(seen - shown)), sep="\n")


if __name__ == "__main__":
    main()
