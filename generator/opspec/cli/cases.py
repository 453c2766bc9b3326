"""`opspec cases`."""

import argparse
import json

from opspec.core.notation import as_json
from opspec.spec.files import existing
from opspec.spec.load import load
from opspec.spec.plan import plan


def main(arguments: argparse.Namespace) -> int:
    spec = load(existing(arguments.spec))
    for case in plan(spec):
        print(json.dumps(as_json(spec.operator, case)) if arguments.json else case)
    return 0
