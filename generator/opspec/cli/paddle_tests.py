"""`opspec paddle-tests`."""

import argparse
import os
import subprocess
import sys


def arguments_for_pytest(source: object) -> list[str]:
    plugins = ["-p", "opspec.targets.paddle_trt.paddle_tests", "-p", "no:cacheprovider"]
    return [*plugins, "--import-mode=importlib", "-ra", f"--opspec-paddle-source={source}"]


def main(arguments: argparse.Namespace) -> int:
    """Return pytest's exit status, but 2 for bad usage. Nothing is written into the checkout."""
    command = [sys.executable, "-m", "pytest", *arguments_for_pytest(arguments.paddle_source)]
    status = subprocess.call(
        [*command, *arguments.passed_on], env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    )
    if status < 0:
        print("A test ended the process. With -n 1 (pytest-xdist), the others go on.", file=sys.stderr)
    return {0: 0, 3: 2, 4: 2, 5: 2}.get(status, 1)
