"""The `opspec` command. `parser.py` has its options, and each other module is one command.

Exit status: 0 fine, 1 findings or stale output, 2 bad input or trouble with the machine, 3 inconclusive.
"""

import gc
import importlib
import io
import signal
import sys
from collections.abc import Sequence

from opspec.cli.parser import make_parser
from opspec.core.errors import OpspecError
from opspec.core.machine import ANY_MEMORY, trouble_in
from opspec.core.processes import Interrupt, interrupted_by


def main(arguments: Sequence[str] | None = None) -> int:
    # A spec's text may hold letters that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = make_parser()
    parsed, others = parser.parse_known_args(arguments)
    if "passed_on" in parsed:
        parsed.passed_on = others
    elif "takes_more_shapes" in parsed and parsed.shape and all(":[" in word for word in others):
        parsed.shape += others
    elif others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    module = parsed.command.replace("-", "_")
    # Planning makes millions of small objects and few cycles, so frequent collections only cost time.
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        with interrupted_by(signal.SIGTERM, signal.SIGHUP):
            # Each command imports only what it needs: most need neither Paddle nor TensorRT.
            return int(importlib.import_module(f"opspec.cli.{module}").main(parsed))
    except BrokenPipeError:
        sys.stderr.close()
        return 128 + signal.SIGPIPE
    except (OpspecError, OSError) as error:
        named = isinstance(error, OSError) and error.filename and f"{error.filename}: {error.strerror}"
        print(named or error, file=sys.stderr)
        return 2
    except Exception as error:
        if not (trouble := trouble_in(error, ANY_MEMORY)):
            raise
        print(trouble, file=sys.stderr)
        return 2
    except KeyboardInterrupt as error:
        return 128 + int(error.args[0] if isinstance(error, Interrupt) else signal.SIGINT)
    finally:
        gc.set_threshold(*thresholds)
