"""What is known of a target before it runs: the converters that it has, and the rules for a model's ops."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from opspec.core.errors import OpspecError
from opspec.core.registry.variant import Variant
from opspec.judge.verdict import for_versions
from opspec.spec import known
from opspec.spec.files import BUNDLED
from opspec.spec.teller.entries import table_for
from opspec.spec.teller.table import Entry, Table, file_name
from opspec.targets import About

PROJECT_SPECS = Path("specs")
_PROJECT_TABLES = Path("generated_tests")


@dataclass(frozen=True)
class Teller:
    table: Table
    # Words that say where the table came from.
    origin: str
    # Whether the target has a converter for an op. An op is missing if that is not known.
    converts: Mapping[str, bool]

    def entry(self, op: str) -> Entry | None:
        """An op that works in place has the rules of its twin, unless it has its own."""
        return self.table.ops.get(op) or self.table.ops.get(twin(op))


def twin(op: str) -> str:
    return op.removesuffix("_")


def teller_of(
    target: Variant,
    ops: Collection[str],
    about: About | None,
    converts: Callable[[list[str]], Mapping[str, bool]],
    folder: Path | None = None,
) -> Teller:
    """`about` is None if the target cannot be asked. `folder` holds a table that must be used."""
    path = (folder or _PROJECT_TABLES) / file_name(target.name)
    if folder and not target.is_default:
        raise OpspecError(f"the tables in {folder} are for {target.name} with no options; leave --tables out")
    # A generated table describes the newest release.
    is_newest = about is None or release_of(target, about) == release_of(target, None)
    is_stored = folder or (target.is_default and is_newest and path.exists())
    stored = _installed(Table.read(path), target, about).ops if is_stored else {}
    others = [] if folder else [op for op in {*ops, *map(twin, ops)} if op not in stored]
    table = Table(target.label, {**from_specs(target, others, about).ops, **stored})
    return Teller(table, str(path) if is_stored else "the specs", converts(sorted(ops)) if about else {})


def from_specs(target: Variant, ops: Collection[str], about: About | None) -> Table:
    """The project's specs come before the bundled ones."""
    folders = [folder for folder in (PROJECT_SPECS, BUNDLED) if folder.is_dir()]
    return _installed(table_for(ops, target, release_of(target, about), folders), target, about)


def release_of(target: Variant, about: About | None) -> str | None:
    version = about.versions.get(target.info.package or "") if about else None
    file = known.applying(PROJECT_SPECS, target.name, version, about.converters if about else ())
    return file.release if file else None


def _installed(table: Table, target: Variant, about: About | None) -> Table:
    """Leave out the faults of releases that are not installed."""
    if about is None:
        return table
    # A converter with no file of known faults is held against the nearest release that has one.
    release = release_of(target, about)
    versions = {**about.versions, **({str(target.info.package): release} if release else {})}
    ops = {op: replace(entry, faults=for_versions(entry.faults, versions)) for op, entry in table.ops.items()}
    return Table(table.target, ops)
