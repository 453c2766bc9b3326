"""What is expected of a spec's cases on a target: by its rules, by known faults and by a baseline."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from opspec.core.case import Case
from opspec.core.registry.releases import UNRELEASED, is_same, most_alike
from opspec.core.rule import Rule
from opspec.judge import baseline
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.judge.baseline import Baseline
from opspec.judge.signature import Signature
from opspec.judge.verdict import for_versions
from opspec.spec import known
from opspec.spec.files import BUNDLED, KNOWN, known_files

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
    def __init__(
        self, subject: SpecOnTarget, specs: Path = BUNDLED, own_baseline: Path | None = None
    ) -> None:
        """`specs` is the spec's folder. Raise OpspecError if the target cannot run."""
        self._subject, self.about = subject, subject.runner.about(subject.target)
        target = subject.target
        self.libraries = baseline.libraries(target.info.package, self.about)
        # The user's converters are marked, so that a bundled one cannot pass in their place.
        self.converters = [*self.about.converters, *(op + _OWN for op in self.about.overridden)]
        stems = subject.operator.releases.get(target.name, {})
        self.version = self.about.versions.get(target.info.package or "")
        # The default variant's record lists the converters, so that every variant takes the same release.
        plain = {release: _known_baseline(specs, stem, target.name) for release, stem in stems.items()}
        listed = {release: record.converters if record else () for release, record in plain.items()}
        # The release whose known faults hold, and its file.
        self.release = most_alike(listed, self.version, self.about.converters)
        self.file = self.release and f"{KNOWN}/{stems[self.release]}.yaml"
        self._released = listed[self.release] if self.release else ()
        self._known_file = _known_file(specs, stems[self.release]) if self.release else None
        # The records come from a checkout. Paddle's whole pipeline, on a GPU, has other error messages.
        has_record = self.release is not None and not self.about.marks
        self._known = _known_baseline(specs, stems[str(self.release)], target.label) if has_record else None
        self._own = baseline.read(own_baseline).get(target.label) if own_baseline else None

    def matching(self, case: Case) -> list[Rule]:
        """Return the rules that match a case, whatever their `versions` are."""
        target = self._subject.target
        return self._subject.operator.matching(case, target.name, self.release, target.options)

    def rules(self, matching: list[Rule]) -> list[Rule]:
        """From the rules that match a case, return the `reference` rules that apply, or else the target's."""
        paddle = self._subject.runner.about(None).versions
        of_paddle = for_versions([rule for rule in matching if not rule.target], paddle)
        return of_paddle or for_versions([rule for rule in matching if rule.target], self.about.versions)

    def recorded(self, case: Case, rules: list[Rule]) -> Recorded | None:
        """The project's baseline comes first.

        The record of known faults is only for the cases that they match.
        """
        for source in (self._own, self._known if any(rule.fault for rule in rules) else None):
            if source and case.id in source.cases:
                return Recorded(
                    source.cases[case.id], source is self._own, source.libraries == self.libraries
                )
        return None

    def is_unregistered(self, op: str) -> bool:
        """Say whether an op had a converter, and has none now."""
        before = self._own or self._known
        names = {op, op + _OWN}.intersection(before.converters if before else ())
        return not names.issubset(self.converters)

    def is_new(self, op: str) -> bool:
        """Say whether an op has a converter, and had none in the release."""
        return bool(self._released) and op in self.about.converters and op not in self._released

    def driver_faults(self, attempt: Attempt) -> list[Rule]:
        """Return the known faults that a failure shows, of those that any op's converter may meet."""
        target, program, point = self._subject.target, attempt.program, attempt.outcome.run_point
        if not (target.info.driver_faults and self._known_file and program and attempt.reference):
            return []
        given = [*program.feeds[point].values(), *program.parameters.values()]
        shown = target.info.driver_faults(attempt.outcome, given, attempt.reference.outputs[point])
        rules = (known.read(self._known_file).rule(fault) for fault in shown)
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


def _known_file(specs: Path, stem: str) -> Path | None:
    return next((file for file in [*known_files(specs), *known.installed_files()] if file.stem == stem), None)


def _known_baseline(specs: Path, stem: str, target: str) -> Baseline | None:
    """Return the record that lies beside a file of known faults. Each variant has its own part of it."""
    file = _known_file(specs, stem)
    return baseline.read(file.with_suffix(".json")).get(target) if file else None
