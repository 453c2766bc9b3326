"""The time and the memory of `opspec verify` on ResNets, against Paddle's own load and run."""

from __future__ import annotations

import tempfile
from pathlib import Path

from benchmarks.measure import measure, typical
from benchmarks.models import runs
from benchmarks.models.catalogue import RESNETS
from opspec.graph.saved.loading import load_model

# This one is wrong in every convolution, so there are many ops to confirm.
_FAULT = """
from opspec.tensorrt import converter, registry, trt

right = registry.load()["pd_op.conv2d"]


@converter("pd_op.conv2d")
def conv2d(network, paddle_op, inputs):
    return network.add_activation(right(network, paddle_op, inputs), trt.ActivationType.RELU).get_output(0)
"""


def main() -> None:
    print("| model | ops | Paddle | verify | ratio | memory |\n|---|---|---|---|---|---|")
    for model in RESNETS:
        verify = ["opspec", *runs.arguments(model)]
        paddles, ours = typical(["benchmarks.models.on_paddle", model.name], verify)
        peak = max(measure(*verify, sample=True).samples_mb)
        print(
            f"| {model.name} | {len(load_model(model.path).ops)} | {paddles.seconds:.1f} s "
            f"| {ours.seconds:.1f} s | {ours.seconds / paddles.seconds:.1f}× | {peak:,.0f} MB |"
        )
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "planted.py")).write_text(_FAULT, "utf-8")
        cost = measure("opspec", *runs.arguments(RESNETS[0]), "--converters", file, sample=True, status=1)
    blamed = next(line for line in cost.output.splitlines() if line.startswith("To blame"))
    print(f"\nWith a fault: {cost.seconds:.0f} s and {max(cost.samples_mb):,.0f} MB. {blamed}")


main()
