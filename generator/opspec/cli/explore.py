"""`opspec explore`."""

import argparse
import contextlib
import sys
import time
from collections.abc import Iterable, Iterator

from opspec.core import writer
from opspec.core.chain import is_chain
from opspec.core.errors import OpspecError
from opspec.core.progress import each_spec, logged, print_now, status
from opspec.core.registry.choice import choose
from opspec.core.wording import counted
from opspec.spec.files import BUNDLED, existing, find
from opspec.spec.load import load
from opspec.suites.explore.explorer import Explored, Explorer
from opspec.suites.explore.processes import on_every_core
from opspec.suites.explore.summary import Tally
from opspec.workers.runner import Runner

# If this many graphs in a row cannot even be started, none can.
_HOPELESS = 20


def main(arguments: argparse.Namespace) -> int:
    [target] = choose([arguments.target], dict(arguments.opspec_pythons), arguments.opspec_converters)
    paths, named = find(arguments.specs), set(map(existing, arguments.specs))
    around = find([*paths, BUNDLED])
    loaded = each_spec(load, around, "reading")
    # A chain is a graph already, so it is drawn only if its own file is named, or if there is nothing else.
    given = sorted(loaded[: len(paths)], key=lambda spec: spec.op)
    specs = [spec for spec in given if spec.path in named or not is_chain(spec.operator.call)] or given
    # A LoD would have to suit every op that it passes through.
    specs = [spec for spec in specs if not any(data.lod for data in spec.operator.inputs.values())]
    if not specs:
        raise OpspecError("explore draws no op whose input has a LoD; name other specs")
    others = [spec for spec in loaded if all(spec is not other for other in specs)]
    arguments.out.mkdir(parents=True, exist_ok=True)

    def work(numbers: Iterable[int]) -> Iterator[Explored]:
        with Runner.from_arguments(arguments) as runner:
            explorer = Explorer(runner, target, specs, others)
            yield from (explorer.explored(arguments.seed, number) for number in numbers)

    tally, start = Tally(), time.monotonic()
    results = on_every_core(work, arguments.graphs, 60 * arguments.minutes)
    try:
        with contextlib.closing(results), logged(), status("starting the workers") as say:
            for tries, found in enumerate(results, 1):
                if cause := tally.add(found):
                    if not (path := arguments.out / f"{cause.name}.yaml").exists():
                        writer.write(path, cause.text)
                    print_now(f"{path}: {cause.failure}", sys.stdout)
                if tries >= _HOPELESS and not tally.graphs:
                    break
                say(f"{counted(tally.graphs, 'graph')}, {counted(len(tally.causes), 'new cause')}")
    finally:
        if tally.graphs:
            print("\n".join(tally.lines(time.monotonic() - start)))
    if not tally.graphs:
        raise OpspecError(f"no graph was drawn: on {target}, rules may match every case of these specs")
    return int(bool(tally.causes))
