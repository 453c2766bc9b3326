"""`opspec export`."""

import argparse
import importlib

from opspec.export import BANNER, Export
from opspec.plan import plan_all
from opspec.render import writer
from opspec.spec.files import find

# Room for a licence header above the banner.
_HEAD = 2_000


def main(given: argparse.Namespace) -> int:
    module = importlib.import_module(f"opspec.export.{given.format.replace('-', '_')}")
    export: Export = module.files(plan_all(find(given.specs)))
    texts = {given.out / name: text for name, text in export.texts.items()}
    with writer.locked(given.out):
        for path in texts:
            if path.exists() and BANNER not in path.read_text(encoding="utf-8", errors="replace")[:_HEAD]:
                raise writer.in_the_way(path)
        for path, text in texts.items():
            writer.write(path, text)
    for line in export.left_out:
        print(f"left out: {line}")
    print(f"{given.out}: {len(texts)} files")
    return 0
