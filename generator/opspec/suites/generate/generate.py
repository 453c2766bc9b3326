"""`opspec generate`: bringing a folder of suites and teller tables up to date, and the specs' plans."""

import functools
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from opspec.core import writer
from opspec.core.errors import OpspecError, Problem
from opspec.core.formats import plan
from opspec.core.progress import each_spec
from opspec.core.registry.discovery import installed
from opspec.core.templates import render
from opspec.spec.files import refuse_duplicate_ops
from opspec.spec.teller import entries
from opspec.spec.teller.table import Table, file_name
from opspec.suites.banner import spec_of
from opspec.suites.generate.cache import Cache
from opspec.suites.generate.spec_output import SpecOutput, output_of

_TABLE_BANNER = f"<!-- {writer.BANNER}"


@dataclass(frozen=True)
class Pending:
    suites: int
    cases: int
    # The text of each file that is missing or out of date.
    written: Mapping[Path, str]
    removed: Sequence[Path]
    warnings: Sequence[Problem]


def generate(paths: Sequence[Path], out: Path, afresh: bool = False) -> Pending:
    """Nothing is written unless every spec is valid."""
    with writer.locked(out):
        changes = pending(paths, out, afresh, Cache(out))
        for path, text in changes.written.items():
            writer.write(path, text)
        for path in changes.removed:
            path.unlink()
    return changes


def pending(paths: Sequence[Path], out: Path, afresh: bool = False, cache: Cache | None = None) -> Pending:
    """The tables cover the whole folder, so the specs of the suites that are already there count too."""
    existing = {
        suite: spec for suite in sorted(out.glob("test_*.py")) if suite.is_file() and (spec := spec_of(suite))
    }
    outputs = _outputs(paths, out, None if afresh else cache, afresh)
    refuse_duplicate_ops([(output.place, output.name) for output in outputs.values()])
    given, names = {path.resolve() for path in paths}, {output.name for output in outputs.values()}
    others = [
        s
        for suite, s in existing.items()
        if suite.name not in names and s.is_file() and s.resolve() not in given
    ]
    outputs |= {
        path: output for path, output in _outputs(others, out, cache).items() if output.name not in names
    }
    if cache:
        cache.keep(outputs)
    ordered = sorted(outputs.values(), key=lambda output: output.name)
    texts = {out / output.name: output.text for output in ordered}
    for target in installed():
        table = entries.table(target, (output.entries for output in ordered))
        texts[out / file_name(target)] = table.to_json()
        texts[out / file_name(target, ".md")] = render("teller.md.j2", table=table)
    written = {path: text for path, text in texts.items() if writer.differs(path, text)}
    for path in written:
        if path.exists() and path not in existing and not _is_table(path):
            raise writer.in_the_way(path)
    removed = [suite for suite in existing if suite not in texts]
    # The tables of a target that is no longer installed would go out of date without notice.
    tables = [path for end in (".json", ".md") for path in sorted(out.glob(file_name("*", end)))]
    removed += [path for path in tables if path not in texts and _is_generated_table(path)]
    warnings = sorted({warning for output in ordered for warning in output.warnings})
    for spec, output in outputs.items():
        if writer.differs(path := plan.path_of(spec), output.plan):
            if path.exists() and "opspec plan" not in path.read_text("utf-8", errors="replace")[:200]:
                raise writer.in_the_way(path)
            if os.access(path.parent if path.parent.is_dir() else spec.parent, os.W_OK):
                written[path] = output.plan
            else:
                warnings.append(Problem(output.place, f"cannot write {path}, so an edit may change every id"))
    return Pending(len(ordered), sum(output.cases for output in ordered), written, removed, warnings)


def _outputs(
    paths: Sequence[Path], out: Path, cache: Cache | None, afresh: bool = False
) -> dict[Path, SpecOutput]:
    known = {path: found for path in paths if cache and (found := cache.get(path))}
    missing = [path for path in paths if path not in known]
    made = each_spec(functools.partial(output_of, out, afresh=afresh), missing, "planning")
    return known | dict(zip(missing, made, strict=True))


def _is_generated_table(path: Path) -> bool:
    """A copy that somebody made under another name is not ours to remove."""
    twin, target = path.with_suffix(".md"), path.stem.removeprefix(file_name("", ""))
    text = twin.read_text(encoding="utf-8-sig", errors="replace") if twin.is_file() else ""
    return text.startswith(_TABLE_BANNER) and f"# Teller table for {target}\n" in text


def _is_table(path: Path) -> bool:
    """A JSON table has no banner, and may hold a merge conflict. So its Markdown twin is checked."""
    twin = path.with_suffix(".md")
    if path.name.startswith("teller_") and twin.is_file():
        return twin.read_text(encoding="utf-8-sig", errors="replace").startswith(_TABLE_BANNER)
    try:
        return path.suffix == ".json" and bool(Table.read(path))
    except OpspecError:
        return False
