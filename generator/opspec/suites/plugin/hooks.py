"""The plugin's pytest hooks. They import the rest only for a suite, so other pytest runs are not slowed."""

from __future__ import annotations

from collections.abc import Callable, Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import pytest

from opspec.suites import banner
from opspec.workers import options

if TYPE_CHECKING:
    from opspec.suites.plugin.session import Session
    from opspec.suites.plugin.trial import Trial

_PACK_SIZE = 32


def _add_options(add: Callable[..., Any]) -> None:
    about = "the target to test, with its options; `opspec targets` lists them"
    add("--target", dest="opspec_targets", **options.repeated(about, options.TARGET))
    options.add_worker_options(add)
    add("--results", dest="opspec_results", type=Path, metavar="FILE", help="write a JSON line for each case")
    options.add_baseline_option(add)
    about = "write the outcomes of the selected cases into the baseline, and keep its other entries"
    add("--update-baseline", dest="opspec_update_baseline", action="store_true", help=about)
    about = "fail a case whose known fault is fixed, or has no record; for maintainers of known faults"
    add("--strict-known", dest="opspec_strict_known", action="store_true", help=about)
    options.add_repair_option(add)
    add("--shard", dest="opspec_shard", type=options.shard, metavar="I/N", help="run the Ith of N shares")
    about, size = f"the most cases in one network or model (default {_PACK_SIZE})", options.positive(int)
    add("--pack-size", dest="opspec_pack_size", type=size, default=_PACK_SIZE, metavar="N", help=about)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("opspec", "opspec's suites; write --target for --opspec-target, and so on")
    _add_options(lambda name, **details: group.addoption(_long(name), **details))


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None]:
    """A short name such as --target is not registered. It is ours unless the project has one of its own."""
    takes_value: dict[str, bool] = {}
    _add_options(lambda name, **details: takes_value.update({name: "metavar" in details}))
    if not takes_value.keys() & set(map(_name, args)):
        yield
        return
    # Otherwise an option's value would be taken for a folder of tests, and its conftest.py loaded.
    others = [
        argument
        for before, argument in zip(["", *args], args, strict=False)
        if _name(argument) not in takes_value and (argument.startswith("-") or not takes_value.get(before))
    ]
    early_config.known_args_namespace.file_or_dir = parser.parse_known_args(others).file_or_dir
    yield
    ours = takes_value.keys() & set(map(_name, parser.parse_known_and_unknown_args(args)[1]))
    args[:] = [_long(argument) if _name(argument) in ours else argument for argument in args]


def _name(argument: str) -> str:
    return argument.partition("=")[0]


def _long(name: str) -> str:
    return f"--opspec-{name.removeprefix('--')}"


def pytest_configure(config: pytest.Config) -> None:
    # Under xdist, the controlling process checks the options, and the reports come together there.
    if hasattr(config, "workerinput"):
        return
    given = config.option
    if given.opspec_repair and given.opspec_update_baseline:
        raise pytest.UsageError("a baseline holds outcomes without rewrites; leave out --repair")
    if given.opspec_targets or given.opspec_pythons or given.opspec_converters:
        from opspec.core.errors import OpspecError
        from opspec.core.registry.choice import choose

        try:
            choose(given.opspec_targets, dict(given.opspec_pythons), given.opspec_converters)
        except OpspecError as error:
            raise pytest.UsageError(str(error)) from error
    config.pluginmanager.register(_Listener(config))
    if getattr(given, "cov_source", None):
        from opspec.suites.plugin.coverage import CoverageReport

        _plugin(config, CoverageReport)


class _Listener:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        given = config.option
        if (
            given.opspec_results or given.opspec_baseline or given.opspec_update_baseline
        ) and not given.collectonly:
            self._reports()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if details := getattr(report, "opspec", None):
            self._reports().add(details)

    def _reports(self) -> Any:
        from opspec.suites.plugin.reports import Reports

        return _plugin(self.config, Reports)


def _plugin(config: pytest.Config, kind: Any) -> Any:
    name = f"opspec-{kind.__name__.lower()}"
    if not config.pluginmanager.has_plugin(name):
        config.pluginmanager.register(kind(config), name)
    return config.pluginmanager.get_plugin(name)


class _UnreadableSuite(pytest.Module):
    def collect(self) -> NoReturn:
        raise self.CollectError(
            f"Another release of opspec wrote {self.path.name}. Run `make generate` (opspec generate)."
        )


def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> pytest.Module | None:
    is_unreadable = banner.is_of_another_format(module_path)
    return _UnreadableSuite.from_parent(parent, path=module_path) if is_unreadable else None


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "opspec_trial" in metafunc.fixturenames:
        from opspec.suites.plugin.session import Session

        session: Session = _plugin(metafunc.config, Session)
        trials: list[Trial] = session.trials(metafunc.module.SUITE)
        metafunc.parametrize("opspec_trial", trials, ids=[trial.name for trial in trials])


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config: pytest.Config, log: Any) -> Any:
    """The controller collects nothing, so it knows a folder of suites by the teller tables in it."""
    paths = [config.invocation_params.dir / argument.partition("::")[0] for argument in config.args]
    folders = [path if path.is_dir() else path.parent for path in paths]
    tables = (table for folder in folders for at in ("", "*/") for table in folder.glob(f"{at}teller_*.json"))
    if config.option.dist == "load" and any(tables):
        from opspec.suites.plugin.scheduling import PackScheduling

        return PackScheduling(config, log)
    return None
