"""`opspec targets`."""

import argparse
import sys

from opspec.core.errors import as_warning
from opspec.core.registry.bundled import DEFAULT_TARGET
from opspec.core.registry.discovery import broken, installed
from opspec.core.registry.info import spelling


def main(arguments: argparse.Namespace) -> int:
    for name, info in installed().items():
        reads = f"reads {info.format} programs" if info.implementation else "has only a teller table"
        title = f"{name} (the default)" if name == DEFAULT_TARGET else name
        print(f"{title}: {reads}; {', '.join(info.precisions)}")
        for key, option in info.options.items():
            values = f"; one of {', '.join(map(spelling, option.values))}" if option.values else ""
            print(f"    {key}={spelling(option.default)}: {option.help}{values}")
    for why in broken().values():
        print(as_warning(why), file=sys.stderr)
    return 0
