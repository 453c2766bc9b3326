"""Where specs, families, known faults and rewrites are."""

import codecs
import re
from collections.abc import Sequence
from importlib import resources
from pathlib import Path

from opspec.core import limits
from opspec.core.errors import OpspecError, Place, Problem, SpecError

SUFFIXES = (".yaml", ".yml")
KNOWN, REWRITES = "known", "rewrites"
BUNDLED = Path(str(resources.files("opspec.specs")))
# The catalogue does not use these families, but specs of users may name them.
RETIRED = BUNDLED / "families/retired"


def find(paths: Sequence[Path] = (), may_be_empty: bool = False) -> list[Path]:
    """Return the specs in these files and folders; by default in ./specs, or else the bundled catalogue."""
    found: dict[Path, Path] = {}
    for path in paths or [Path("specs") if Path("specs").is_dir() else BUNDLED]:
        path = existing(path)
        files = (
            [file for file in sorted(path.rglob("*")) if _is_spec(file, path)] if path.is_dir() else [path]
        )
        for file in files:
            found.setdefault(file.resolve(), file)
    if not found and not may_be_empty:
        raise OpspecError(f"no spec (*.yaml) is in {', '.join(map(str, paths)) or 'specs'}")
    return list(found.values())


def existing(path: Path) -> Path:
    """Return the path, or else the bundled spec of that name."""
    for home, held in ((KNOWN, "known faults"), (REWRITES, "rewrites")):
        if _is_in(home, path):
            raise OpspecError(f"{path} holds {held}, and is read with the specs; name {path.parent.parent}")
    if path.exists():
        return path
    if str(path).isidentifier() and (bundled := BUNDLED / f"{path}.yaml").is_file():
        return bundled
    raise OpspecError(f"{path}: no such file or folder")


def mentioning(word: str, folder: Path) -> list[Path]:
    """Return the specs of a folder that may hold a word, in their own text or through a family."""
    specs = find([folder], may_be_empty=True)
    families = [file for home in (folder, BUNDLED) for file in yaml_files(home / "families")]
    texts = {file: file.read_text("utf-8", errors="replace") for file in [*specs, *families]}
    words, found = [word], set[Path]()
    for each in words:
        pattern = re.compile(rf"{re.escape(each)}\b")
        new = [file for file, text in texts.items() if file not in found and pattern.search(text)]
        found.update(new)
        words += [file.stem for file in new if file in families]
    return [file for file in specs if file in found]


def bundled_family(name: str) -> Path | None:
    return next(
        filter(Path.is_file, (home / f"{name}.yaml" for home in (BUNDLED / "families", RETIRED))), None
    )


def known_files(folder: Path) -> list[Path]:
    """Return the files of known faults that lie with the specs of a folder."""
    return [file for file in sorted(folder.glob(f"{KNOWN}/*")) if _is_in(KNOWN, file)]


def rewrite_files(folder: Path) -> list[Path]:
    return [file for file in sorted(folder.glob(f"{REWRITES}/*")) if _is_in(REWRITES, file)]


def yaml_files(folder: Path) -> list[Path]:
    return [file for file in sorted(folder.glob("*")) if _is_yaml(Path(file.name))]


def _is_spec(file: Path, folder: Path) -> bool:
    relative = file.relative_to(folder)
    is_other = "families" in relative.parts[:-1] or _is_in(KNOWN, file) or _is_in(REWRITES, file)
    return _is_yaml(relative) and not is_other


def _is_yaml(relative: Path) -> bool:
    # Editors and macOS leave hidden files beside real ones.
    return relative.suffix.lower() in SUFFIXES and not any(part.startswith(".") for part in relative.parts)


def _is_in(home: str, file: Path) -> bool:
    """A folder of specs may be called `known` or `rewrites` too."""
    in_place = file.parent.name == home and _is_yaml(Path(file.name)) and file.is_file()
    return in_place and not re.search(rb"\nop *:", b"\n" + file.read_bytes().removeprefix(codecs.BOM_UTF8))


def short_name(file: str) -> str:
    """Return the path from the folder of specs, which is the same on every machine."""
    path = Path(file)
    return (
        f"{path.parent.name}/{path.name}" if path.parent.name in ("families", KNOWN, REWRITES) else path.name
    )


def refuse_duplicate_ops(named: Sequence[tuple[Place, str]]) -> None:
    """Two specs cannot share the name of a suite, even on a disk that ignores case."""
    first: dict[str, Place] = {}
    duplicates = [
        (place, first[name.lower()])
        for place, name in named
        if first.setdefault(name.lower(), place) != place
    ]
    if duplicates:
        raise SpecError(
            Problem(place, f"{other.file} has the same `op`; rename one") for place, other in duplicates
        )


def content(path: Path) -> bytes:
    """This is for the key of a cache. A file that is too large is refused elsewhere."""
    with path.open("rb") as file:
        return file.read(limits.SPEC_BYTES + 1)
