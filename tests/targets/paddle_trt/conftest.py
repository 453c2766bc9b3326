"""Workers on copies of the miniature checkout."""

import contextlib
import copy
import os
import shutil
from pathlib import Path

import pytest

from opspec.core.registry.variant import Variant
from opspec.workers.runner import TARGET_SERVICE
from opspec.workers.service import Launch
from opspec.workers.worker import Worker


@pytest.fixture(scope="session")
def sourceless(start_bench):
    return start_bench("paddle-trt")


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """Gives a copy, with text added to the end of files under python/paddle."""

    def make(additions=None):
        root = tmp_path_factory.mktemp("paddle") / "a checkout"
        shutil.copytree(Path(__file__).with_name("miniature"), root)
        for name, text in (additions or {}).items():
            file = root / "python/paddle" / name
            file.parent.mkdir(exist_ok=True)
            with file.open("a") as stream:
                stream.write(text)
        return root

    return make


@pytest.fixture(scope="session")
def bench_on(sourceless):
    """Gives a `Bench` for a checkout."""
    with contextlib.ExitStack() as stack:

        def start(root, target="paddle-trt"):
            bench = copy.copy(sourceless)
            bench.worker = Worker(
                Launch(TARGET_SERVICE, variant=Variant.parse(target), flags={"paddle_source": str(root)})
            )
            stack.callback(bench.worker.close)
            return bench

        yield start


@pytest.fixture(scope="session")
def released(repository):
    """The package of Paddle 3.3.1."""
    tree = repository / "build/paddle-3.3.1"
    if not tree.exists() and "CI" not in os.environ:
        pytest.skip("Paddle's converters are not here: run `make build/paddle-3.3.1`")
    return tree


@pytest.fixture(scope="session")
def bench_10(bench_on, root):
    return bench_on(root, "paddle-trt:tensorrt=10.5")


@pytest.fixture(scope="session")
def root(checkout):
    return checkout()


@pytest.fixture(scope="session")
def bench(bench_on, root):
    return bench_on(root)
