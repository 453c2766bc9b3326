"""Explore Paddle Inference with a catalogue that lacks the chains and their known faults.

For each cause that is found, this then names the passes without which its spec passes.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from opspec.core.chain import is_chain
from opspec.spec.files import BUNDLED, find
from opspec.spec.load import load

_TARGET = "paddle-inference"
_KNOWN = "known/paddle-inference-3.3.1.yaml"


def without_chains(folder: Path) -> list[str]:
    """Copy the catalogue there. Return the fusing passes that the faults of its chains name."""
    shutil.copytree(BUNDLED, folder, ignore=shutil.ignore_patterns("__pycache__"))
    chains = {path.stem for path in find([folder]) if is_chain(load(path).operator.call)}
    for name in chains:
        (folder / f"{name}.yaml").unlink()
    known = yaml.safe_load((folder / _KNOWN).read_text("utf-8"))
    fusions = [entry for entry in known["skip"] if "fuse_pass" in entry["reason"] + entry.get("source", "")]
    gone = {entry["id"] for entry in fusions}
    known["skip"] = [entry for entry in known["skip"] if not gone & {entry["id"], entry.get("same_cause_as")}]
    (folder / _KNOWN).write_text(yaml.safe_dump(known), "utf-8")
    return sorted({name for entry in fusions for name in re.findall(r"\w+_fuse_pass", entry["reason"])})


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.fusions", description=__doc__)
    parser.add_argument("--minutes", default="20")
    parser.add_argument("--seed", default="0")
    given, opspec = parser.parse_args(), [sys.executable, "-m", "opspec"]
    with tempfile.TemporaryDirectory() as root:
        specs, found, suites, results = (
            Path(root, name) for name in ("specs", "found", "suites", "results.jsonl")
        )
        passes = without_chains(specs)
        limits = ["--minutes", given.minutes, "--seed", given.seed]
        subprocess.run([*opspec, "explore", specs, "--out", found, "--target", _TARGET, *limits], check=False)
        subprocess.run([*opspec, "generate", found, "--out", suites], check=True)
        targets = [f"--target={_TARGET}", *(f"--target={_TARGET}:delete_pass={name}" for name in passes)]
        command = [sys.executable, "-m", "pytest", str(suites), f"--results={results}", *targets]
        subprocess.run(command, capture_output=True, check=False)
        records = list(map(json.loads, results.read_text("utf-8").splitlines()))
    failed = {
        record["op"]: record["stage"]
        for record in records
        if record["target"] == _TARGET and record["verdict"] == "failed"
    }
    for record in records:
        if record["verdict"] == "passed" and record["op"] in failed:
            print(
                f"{record['op']} ({failed[record['op']]}) passes without {record['options']['delete_pass']}"
            )


if __name__ == "__main__":
    main()
