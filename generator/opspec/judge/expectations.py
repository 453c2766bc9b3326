"""What is on file about a spec on a target: its rules, the known faults' record, and the baseline."""

import platform
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from opspec.core.case import Case
from opspec.core.formats import baseline
from opspec.core.formats.baseline import Baseline, Signature
from opspec.core.registry.releases import UNRELEASED, is_same
from opspec.core.rule import Rule
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.spec import known
from opspec.spec.files import BUNDLED, short_name
from opspec.targets import About

_OWN = " (--converters)"


@dataclass(frozen=True)
class Recorded:
    """This is the outcome that a case had before."""

    signature: Signature
    # This is true for the project's baseline, and false for the record of the known faults.
    is_from_project: bool
    same_libraries: bool

    def is_repeated_by(self, signature: Signature) -> bool:
        return signature.repeats(self.signature, self.same_libraries)


class Expectations:
    """`Judge` decides which of these counts."""

    def __init__(
        self, subject: SpecOnTarget, specs: Path = BUNDLED, own_baseline: Path | None = None
    ) -> None:
        """`specs` is the spec's folder. Raise OpspecError if the target cannot run."""
        self._subject, self.about = subject, subject.runner.about(subject.target)
        target = subject.target
        self.libraries = _libraries(target.info.package, self.about)
        # The user's converters are marked, so that a bundled one cannot pass in their place.
        self.converters = [*self.about.converters, *(op + _OWN for op in self.about.overridden)]
        self.version = self.about.versions.get(target.info.package or "")
        self.known_file = file = known.applying(specs, target.name, self.version, self.about.converters)
        # The release whose known faults hold, and its file.
        self.release = file.release if file else None
        self.file = short_name(str(file.path)) if file else None
        # The records come from a checkout. Paddle's whole pipeline, on a GPU, has other error messages.
        self._known = baseline.read(file.record).get(target.label) if file and not self.about.marks else None
        self._own = baseline.read(own_baseline).get(target.label) if own_baseline else None

    def matching(self, case: Case) -> list[Rule]:
        """Return the rules and known faults that match a case, whatever their `versions` are."""
        target = self._subject.target
        return self._subject.operator.matching(case, target.name, self.release, target.options)

    def in_baseline(self, case: Case) -> Recorded | None:
        return self._recorded(self._own, case)

    def in_record(self, case: Case) -> Recorded | None:
        return self._recorded(self._known, case)

    def _recorded(self, source: Baseline | None, case: Case) -> Recorded | None:
        if source is None or case.id not in source.cases:
            return None
        return Recorded(source.cases[case.id], source is self._own, source.libraries == self.libraries)

    def is_unregistered(self, op: str) -> bool:
        """Say whether an op had a converter, and has none now."""
        before = self._own or self._known
        names = {op, op + _OWN}.intersection(before.converters if before else ())
        return not names.issubset(self.converters)

    def is_new(self, op: str) -> bool:
        """Say whether an op has a converter, and had none in the release."""
        released = self.known_file.converters if self.known_file and op in self.about.converters else ()
        return bool(released) and op not in released

    def driver_faults(self, attempt: Attempt) -> list[Rule]:
        """Return the known faults that a failure shows, of those that any op's converter may meet."""
        target, program, point = self._subject.target, attempt.program, attempt.outcome.run_point
        if not (target.info.driver_faults and self.known_file and program and attempt.reference):
            return []
        given = [*program.feeds[point].values(), *program.parameters.values()]
        shown = target.info.driver_faults(attempt.outcome, given, attempt.reference.outputs[point])
        rules = map(self.known_file.rule, shown)
        return [rule for rule in rules if rule and rule.holds_with(target.options)]

    def notes(self) -> Iterator[str]:
        """Yield lines for the summary that say what the cases were checked against."""
        if self.release and is_same(self.release, self.version):
            yield f"Known faults: {self.file}"
        elif self.release:
            unlabelled = self.version in (None, UNRELEASED)
            why = "The converter has no version" if unlabelled else f"Version {self.version} has no file"
            held = f"so it is checked against the nearest release, {self.release}"
            yield f"Known faults: {self.file}. {why}, {held}."
        for source in (self._own, self._known):
            if source and source.libraries != self.libraries:
                others = [
                    " ".join(library)
                    for library in source.libraries.items()
                    if library not in self.libraries.items()
                ]
                yield f"Failures were recorded with {', '.join(others)}, so only an error's type is compared."


def _libraries(package: str | None, about: About) -> dict[str, str]:
    """Return the releases that may change the words of an error, except that of the converter's `package`."""
    versions = {**about.versions, "python": platform.python_version(), "numpy": np.__version__.split(".")[0]}
    return {name: ".".join(versions[name].split(".")[:2]) for name in sorted(versions) if name != package}
