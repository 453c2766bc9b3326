"""Extending pytest-cov's measurement to the workers, where the converters run."""

import os
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

import opspec
from opspec.core.registry.choice import choose
from opspec.workers.service import Measurement


def measurement(config: pytest.Config) -> Measurement | None:
    """Return what the workers must measure. pytest-cov finds their data files beside its own."""
    if (controller := _controller(config)) is None:
        return None
    option = controller.cov.get_option
    # This process runs no converter, so these warnings would be wrong.
    quiet = [*option("run:disable_warnings"), "no-data-collected", "module-not-imported"]
    controller.cov.set_option("run:disable_warnings", quiet)
    settings = {
        "config_file": controller.cov_config,
        "data_file": os.path.join(controller.topdir, option("run:data_file")),
        "source": option("run:source"),
        "branch": option("run:branch"),
        "include": _default_files(config) or None,
    }
    return Measurement(settings)


class CoverageReport:
    """After a bare --cov, this limits the report to the converters, if only suites have run."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._ran_suites = self._ran_others = False

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call":
            self._ran_suites |= hasattr(report, "opspec")
            self._ran_others |= not hasattr(report, "opspec")

    # pytest-cov reports in a wrapper of the same hook, which must be the outer one.
    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self) -> Generator[None, Any, Any]:
        result = yield
        if self._ran_suites and not self._ran_others and (files := _default_files(self._config)):
            _controller(self._config).combining_cov.set_option("report:include", files)
        return result


def _controller(config: pytest.Config) -> Any:
    """Return the object through which pytest-cov measures, or None if it is off."""
    return getattr(config.pluginmanager.get_plugin("_cov"), "cov_controller", None)


def _default_files(config: pytest.Config) -> list[str]:
    """Return patterns for the converters under test, unless the user has said what to measure."""
    controller = _controller(config)
    choices = ("source", "source_pkgs", "source_dirs", "run_include", "report_include")
    if controller is None or any(getattr(controller.cov.config, name, None) for name in choices):
        return []
    return list(converter_files(config.option))


def converter_files(given: Any) -> Iterator[str]:
    flags = {flag for variant in choose(given.opspec_targets) for flag in variant.info.flags}
    if "paddle_source" in flags and given.opspec_paddle_source:
        yield f"{Path(given.opspec_paddle_source).expanduser().resolve()}/python/paddle/tensorrt/*"
    if "converters" in flags and not given.opspec_converters:
        yield f"{Path(opspec.__file__).resolve().parent}/tensorrt/converters/*"
    for source in given.opspec_converters:
        if source.endswith(".py"):
            yield str(Path(source).resolve())
        else:
            yield from (f"*/{source.replace('.', '/')}{ending}" for ending in (".py", "/*"))
