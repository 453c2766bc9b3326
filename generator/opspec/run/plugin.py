"""opspec's pytest plugin. It imports the rest only on meeting a suite, so other runs pay nothing."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from opspec.run import options

if TYPE_CHECKING:
    from opspec.run.session import Session, Trial

_PACK_SIZE = 32


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("opspec", "generated converter suites").addoption
    add(
        "--target",
        dest="opspec_targets",
        action="append",
        default=[],
        metavar="NAME",
        help="tensorrt (the default), paddle-trt, onnx or lite; may be repeated",
    )
    options.add_worker_options(add)
    add(
        "--results",
        dest="opspec_results",
        type=Path,
        metavar="FILE",
        help="write a JSON line as each case ends",
    )
    add(
        "--shard",
        dest="opspec_shard",
        type=options.shard,
        metavar="I/N",
        help="run the Ith of N shares of the packs",
    )
    add(
        "--pack-size",
        dest="opspec_pack_size",
        type=options.positive(int),
        default=_PACK_SIZE,
        metavar="N",
        help=f"the most cases in one network or model (default {_PACK_SIZE})",
    )


def pytest_configure(config: pytest.Config) -> None:
    # Under xdist, the controlling process checks the options, and the reports come together there.
    if hasattr(config, "workerinput"):
        return
    given = config.option
    if given.opspec_targets or given.opspec_pythons or given.opspec_converters:
        from opspec.errors import OpspecError
        from opspec.roster import check_choice

        try:
            check_choice(
                given.opspec_targets or [options.DEFAULT_TARGET],
                dict(given.opspec_pythons),
                given.opspec_converters,
            )
        except OpspecError as error:
            raise pytest.UsageError(str(error)) from error
    config.pluginmanager.register(_Listener(config))


class _Listener:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        if config.option.opspec_results and not config.option.collectonly:
            self._tally()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if record := getattr(report, "opspec", None):
            self._tally().add(record)

    def _tally(self) -> Any:
        from opspec.run.tally import Tally

        return _plugin(self.config, Tally)


def _plugin(config: pytest.Config, kind: Any) -> Any:
    name = f"opspec-{kind.__name__.lower()}"
    if not config.pluginmanager.has_plugin(name):
        config.pluginmanager.register(kind(config), name)
    return config.pluginmanager.get_plugin(name)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "opspec_trial" in metafunc.fixturenames:
        from opspec.run.session import Session

        session: Session = _plugin(metafunc.config, Session)
        trials: list[Trial] = session.trials(metafunc.module.SUITE)
        metafunc.parametrize("opspec_trial", trials, ids=[trial.name for trial in trials])


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config: pytest.Config, log: Any) -> Any:
    """The controller collects nothing, so it knows a folder of suites by the teller tables in it."""
    paths = [config.invocation_params.dir / argument.partition("::")[0] for argument in config.args]
    folders = [path if path.is_dir() else path.parent for path in paths]
    tables = (
        table for folder in folders for at in ("", "*/") for table in folder.glob(f"{at}teller_tensorrt.json")
    )
    if config.option.dist == "load" and any(tables):
        from opspec.run.scheduling import PackScheduling

        return PackScheduling(config, log)
    return None
