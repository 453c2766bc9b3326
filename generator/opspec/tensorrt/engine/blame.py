"""Turning what a converter raises into an outcome."""

import contextlib
import traceback
from collections.abc import Callable, Iterator

from opspec.core.errors import Unsupported
from opspec.core.outcome import Failure, Stage


@contextlib.contextmanager
def blamed_on(culprit: str, logged_errors: Callable[[], list[str]] = list) -> Iterator[None]:
    """Whatever the block raises becomes a `Failure`, whose message starts with `culprit`."""
    try:
        yield
    except Failure:
        raise
    except Unsupported as error:
        raise Failure(Stage.DECLINED, f"{culprit}: {error}") from error
    except (Exception, SystemExit) as error:
        trace = "".join(traceback.format_exception(error, limit=-3))
        parts = [f"{culprit}: {type(error).__name__}: {error}", *logged_errors(), trace]
        raise Failure(Stage.CONVERT_ERROR, "\n".join(parts).strip()) from error
