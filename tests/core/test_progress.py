import gc
import os
from pathlib import Path

from opspec.core.progress import each_spec


class FatalInAChild:
    def __init__(self):
        self.owner, self.cycle = os.getpid(), self

    def __del__(self):
        if os.getpid() != self.owner:
            os._exit(1)


def collect(path):
    gc.collect()
    return path.name


def test_a_child_does_not_free_the_garbage_of_its_parent(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1})
    names = [str(n) for n in range(12)]
    gc.disable()
    try:
        FatalInAChild()
        assert each_spec(collect, list(map(Path, names)), "collecting") == names
    finally:
        gc.enable()
