"""Reading what a native converter prints, even if it then aborts."""

import multiprocessing
import os
import tempfile
from collections.abc import Callable


def log_of(work: Callable[[], object]) -> str:
    """Do the work in a child process, and return all that it prints."""
    with tempfile.TemporaryFile("w+", errors="replace") as log:

        def logged() -> None:
            for descriptor in (1, 2):
                os.dup2(log.fileno(), descriptor)
            work()

        child = multiprocessing.get_context("fork").Process(target=logged)
        child.start()
        child.join()
        log.seek(0)
        return log.read()
