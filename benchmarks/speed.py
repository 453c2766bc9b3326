"""Speed and memory, each beside its goal. Run it on an idle machine, after `make generate`."""

from __future__ import annotations

import argparse
import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.measure import Cost, measure, typical
from benchmarks.models import runs
from benchmarks.models.catalogue import SAVABLE
from opspec.spec.files import BUNDLED

_PYTEST = ("pytest", "-q")
# A first run starts with no build remembered. The run that follows it is then a second one.
_FIRST = "--cache-clear"
_CATALOGUE = (*_PYTEST, "generated_tests")
# Each has 12 cases for each value of its attribute, and a few stress cases. Half of them are dynamic.
_LARGE = """
version: 1
op: large
inputs: {x: {dtype: float32, shape: {ranks: [2, 3, 4]}}}
require: [case.precision == 'fp32']
cover: all
"""
_LEAKY_RELU = """
call: paddle.nn.functional.leaky_relu
pir: pd_op.leaky_relu
attrs: {negative_slope: {expr: "[k / 64 for k in range(34)]"}}
"""
# paddle2onnx cannot read leaky_relu as Paddle saves it.
_SCALE = """
call: paddle.scale
pir: pd_op.scale
attrs: {scale: {expr: "[2 + k / 64 for k in range(111)]"}, bias: [0.5, 1.0, -2.0]}
"""
_HEAD = "version: 1\nop: wide\ncall: paddle.tanh\npir: pd_op.tanh\nextends: unary\n"


def show(what: str, figure: float, unit: str, goal: str = "") -> None:
    print(f"{what:<64}{figure:>9.2f} {unit:<3}{goal}", flush=True)


def cases_run(cost: Cost) -> int:
    return sum(
        int(count)
        for count in re.findall(r"(\d+) (?:x?passed|xfailed|skipped)", cost.output.splitlines()[-1])
    )


def large_suite(folder: Path, text: str) -> tuple[object, ...]:
    """Generate the suite, and return the command that runs it."""
    (folder / "large.yaml").write_text(_LARGE + text)
    measure("opspec", "generate", folder, "--out", folder / "out")
    return (*_PYTEST, folder / "out")


def packs(folder: Path) -> None:
    suite = large_suite(folder, _LEAKY_RELU)
    *both, bare = typical((*suite, _FIRST), suite, ("benchmarks.bare_builder", folder / "out/test_large.py"))
    builder = float(bare.output.split()[-1])
    show("the builder alone, for a one-layer op in a pack of 32", 1000 * builder, "ms")
    for which, run, goal in zip(("first", "second"), both, ("at most 1.5", "at most 0.8"), strict=True):
        each = run.seconds / cases_run(run)
        show(f"a case in a {which} run of pytest, in a suite of {cases_run(run)}", 1000 * each, "ms")
        show("  against the builder", each / builder, "x", goal)


def onnx(folder: Path) -> None:
    suite = (*large_suite(folder, _SCALE), "--target=onnx")
    ours, plain = typical(suite, ("benchmarks.plain_loop", folder / "out/test_large.py"))
    count = cases_run(ours)
    show(f"onnx: a case through all of pytest, in a suite of {count}", 1000 * ours.seconds / count, "ms")
    show("  in a plain loop", 1000 * plain.seconds / count, "ms")
    show("  the rate against that", plain.seconds / ours.seconds, "x", "at least 3")


def catalogue(folder: Path) -> None:
    first, second = measure(*_CATALOGUE, "-n2", _FIRST), measure(*_CATALOGUE, "-n2")
    show(f"the catalogue's {cases_run(first)} cases on tensorrt, -n 2", first.seconds, "s", "at most 240")
    show("  a second run", second.seconds, "s")
    show("  against the first", second.seconds / first.seconds, "x", "at most 0.5")


def one_process(folder: Path) -> None:
    suites = (*_CATALOGUE, _FIRST)
    one, two = typical(suites, (*suites, "-n2"))
    show(
        "the catalogue's rate with -n 2, against one process", one.seconds / two.seconds, "x", "at least 1.7"
    )
    # Memory is sampled in a separate run, because sampling would slow down a timed one.
    samples = measure(*suites, sample=True).samples_mb
    half = len(samples) // 2
    show("pytest with its workers: peak in the first half", max(samples[:half]), "MB", "at most 1500")
    show("  in the second half", max(samples[half:]), "MB", "at most 1500")


def paddle_trt(folder: Path) -> None:
    suites = (*_CATALOGUE, "-n2", _FIRST)
    ours, paddles = typical(suites, (*suites, "--target=paddle-trt", "--paddle-source=build/paddle-3.3.1"))
    show(f"the catalogue's {cases_run(paddles)} cases on paddle-trt, -n 2", paddles.seconds, "s")
    show("  against tensorrt", paddles.seconds / ours.seconds, "x", "at most 2")


def other_routes(folder: Path) -> None:
    suites = (*_CATALOGUE, "-n2", _FIRST)
    ours = measure(*suites)
    for target, goal in {"paddle-inference": "at most 1", "onnx-trt": "at most 2"}.items():
        cost = measure(*suites, f"--target={target}")
        show(f"the catalogue's {cases_run(cost)} cases on {target}, -n 2", cost.seconds, "s")
        show("  against tensorrt", cost.seconds / ours.seconds, "x", goal)


def bundled(folder: Path) -> None:
    cost = measure("opspec", "generate", BUNDLED, "--out", folder / "out")
    show("generate: the bundled catalogue in a new folder", cost.seconds, "s", "at most 5")


def _verify(
    title: str, on_paddle: Sequence[object], verify: Sequence[object], goals: tuple[str, str]
) -> None:
    paddles, ours = measure(*on_paddle), measure("opspec", *verify, "--time-limit=3600", sample=True)
    show(f"{title}: Paddle's own load and run", paddles.seconds, "s")
    show("  verify", ours.seconds, "s")
    show("  against Paddle", ours.seconds / paddles.seconds, "x", goals[0])
    show("  its memory", max(ours.samples_mb), "MB", goals[1])


def resnet(folder: Path) -> None:
    on_paddle, verify = ("benchmarks.models.on_paddle", "resnet50"), runs.arguments(SAVABLE["resnet50"])
    _verify("ResNet-50", on_paddle, verify, ("at most 3", "at most 2000"))


def chains(folder: Path) -> None:
    for depth in (1_000, 4_000, 10_000):
        measure("benchmarks.models.chain", "save", depth, prefix := folder / str(depth))
        verify = "verify", f"{prefix}.json", "--shape=x=1x16:2x16:4x16"
        _verify(
            f"{depth} ops",
            ("benchmarks.models.chain", "run", prefix),
            verify,
            ("at most 6", "in line with depth"),
        )


def generation(folder: Path) -> None:
    def generate(specs: Path) -> Cost:
        return measure("opspec", "generate", specs, "--out", specs.with_name(f"{specs.name}-out"))

    def written(name: str, text: str) -> Path:
        (folder / name).mkdir()
        (folder / name / "wide.yaml").write_text(_HEAD + text)
        return folder / name

    def scaling(what: str, small: Cost, large: Cost) -> None:
        show(f"ten times the {what}: time", large.seconds / small.seconds, "x", "at most 12")
        show("  memory", large.peak_mb / small.peak_mb, "x", "at most 12")

    specs, tenfold = (Path(shutil.copytree(BUNDLED, folder / name)) for name in ("specs", "tenfold"))
    cold = generate(specs)
    show("generate: a copy of the catalogue", cold.seconds, "s", "at most 10")
    show("  with nothing changed", generate(specs).seconds, "s", "at most 1")
    (specs / "split.yaml").write_text((specs / "split.yaml").read_text().replace("max: 9", "max: 8"))
    show("  with one spec changed", generate(specs).seconds, "s", "at most 1")
    for path in list(tenfold.glob("*.yaml")):
        for copy in range(9):
            text = re.sub(r"(?m)^op: \w+", rf"\g<0>_copy{copy}", path.read_text())
            path.with_stem(f"{path.stem}_copy{copy}").write_text(text)
    scaling("specs", cold, generate(tenfold))
    sizes = [written(f"cases{n}", f"cover: all\nattrs: {{a: {{expr: range({n})}}}}") for n in (25, 250)]
    scaling("cases", *map(generate, sizes))
    attrs = ", ".join(f"a{k}: {{range: [0, 7]}}" for k in range(12))
    wide = written(
        "wide",
        f"attrs: {{{attrs}}}\nrequire: [a0 != a1, a2 + a3 < 12 or a11 == 0, a4 <= a9, a5 < x.rank + 4]",
    )
    show("12 arguments of 8 choices, with constraints", generate(wide).seconds, "s")


def main() -> None:
    parts = {
        benchmark.__name__: benchmark
        for benchmark in (
            bundled,
            generation,
            packs,
            onnx,
            catalogue,
            one_process,
            paddle_trt,
            other_routes,
            resnet,
            chains,
        )
    }
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--only", choices=list(parts))
    only = parser.parse_args().only
    for name in [only] if only else parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


main()
