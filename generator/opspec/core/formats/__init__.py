"""The JSON files that opspec reads. Each format has a version, and a dataclass that gives its types."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from opspec.core.errors import OpspecError, not_utf8

Content = TypeVar("Content")


@dataclass(frozen=True)
class Format(Generic[Content]):
    # What a message calls it, as in "a baseline".
    name: str
    version: int
    content: type[Content]
    # What to do about a file that cannot be read.
    advice: str
    # An entry of this class may hold no other key, since a misspelt one would silently get its default.
    strict: type | None = None

    def read(self, path: Path) -> Content:
        try:
            return self.typed(json.loads(path.read_text(encoding="utf-8-sig")), str(path))
        except OSError as error:
            raise OpspecError(f"cannot read {path}: {error.strerror}; {self.advice}") from error
        except UnicodeDecodeError as error:
            raise not_utf8(path) from error
        except json.JSONDecodeError as error:
            why = f"{error.msg}; is it another file, or does it hold a merge conflict?"
            raise self.refusal(f"{path}:{error.lineno}:{error.colno}", why) from error
        except (ValueError, RecursionError) as error:
            raise self.refusal(str(path), error) from error

    def typed(self, given: Any, place: str) -> Content:
        # A worker in another interpreter imports this module, and may not have the library.
        import msgspec

        version = given.get("version") if isinstance(given, dict) else None
        if isinstance(version, int) and version > self.version:
            raise OpspecError(
                f"{place}: version {version} is newer than this opspec; upgrade opspec to read it"
            )
        try:
            content = msgspec.convert(given, self.content)
        except msgspec.ValidationError as error:
            raise self.refusal(place, error) from error
        if version is None:
            raise self.refusal(place, "it has no version")
        if self.strict and (unknown := sorted(_unknown_keys(given, content, self.strict))):
            raise self.refusal(place, f"unknown key {unknown[0]!r}")
        return content

    def refusal(self, place: str, why: object) -> OpspecError:
        return OpspecError(f"{place}: not {self.name} ({why}); {self.advice}")


def _unknown_keys(given: Any, content: Any, strict: type) -> Iterator[str]:
    """msgspec drops the keys that a dataclass lacks, and has no option to refuse them."""
    if isinstance(content, strict):
        yield from given.keys() - vars(content).keys()
    elif isinstance(given, dict):
        parts = content if isinstance(content, dict) else vars(content)
        for key in given.keys() & parts.keys():
            if isinstance(given[key], (dict, list)):
                yield from _unknown_keys(given[key], parts[key], strict)
    elif isinstance(given, list):
        for item, part in zip(given, content, strict=True):
            yield from _unknown_keys(item, part, strict)


def block(brackets: str, items: list[str], depth: int) -> str:
    """Return a JSON list or object with a line for each item, so that a diff shows which have changed."""
    inner = ",".join(f"\n{' ' * (depth + 1)}{item}" for item in items)
    return f"{brackets[0]}{inner}\n{' ' * depth}{brackets[1]}" if items else brackets
