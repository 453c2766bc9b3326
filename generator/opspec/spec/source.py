"""YAML 1.2 as plain data that remembers where each part was written."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import yaml
import yamlcore

from opspec.core import limits
from opspec.core.errors import OpspecError, Place, Problem, SpecError

_Loader = getattr(yamlcore, "CCoreLoader", yamlcore.CoreLoader)


class Map(dict[str, Any]):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}
        self.key_places: dict[str, Place] = {}

    def take(self, key: str, other: Map) -> None:
        self[key] = other[key]
        self.places[key], self.key_places[key] = other.places[key], other.key_places[key]


class Seq(list[Any]):
    def __init__(self, place: Place, items: list[Any], places: list[Place]) -> None:
        super().__init__(items)
        self.place = place
        self.places = places


def plain(value: Any) -> Any:
    """Return a value without its places."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, list) else value


def read_text(path: Path) -> str:
    if path.is_dir():
        raise OpspecError(f"{path} is a folder; name one spec in it")
    try:
        if path.stat().st_size > limits.SPEC_BYTES:
            raise _refusal(
                Place(str(path)), f"the file is larger than the limit of {limits.SPEC_BYTES:,} bytes"
            )
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise _refusal(Place(str(path), line), "the file is not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise _refusal(Place(str(path)), f"cannot read the file: {error.strerror}") from error


def parse(text: str, file: str, problems: list[Problem]) -> Map:
    """Faults that leave the rest readable are added to `problems`; others are raised."""
    reader = _Reader(file, problems)
    try:
        reader.check_nesting(text)
        # A stray `---` at the end opens an empty document.
        nodes = [node for node in yaml.compose_all(text, _Loader) if node.value != ""]
        if len(nodes) > 1:
            raise _refusal(reader.place(nodes[1].start_mark), "a second YAML document; a file holds only one")
        tree = reader.read(nodes[0], 0) if nodes else None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, reader) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise _refusal(Place(file, line), f"remove the control character U+{error.character:04X}") from error
    if not isinstance(tree, Map):
        raise _refusal(Place(file), "the file must be a mapping that starts with `version: 1`")
    return tree


def _refusal(place: Place, message: str) -> SpecError:
    return SpecError([Problem(place, message)])


def _syntax_error(error: yaml.MarkedYAMLError, text: str, reader: _Reader) -> SpecError:
    place = reader.place(error.problem_mark or error.context_mark)
    # The parser looks ahead, and may meet a limit of its own before we meet ours.
    if "nesting depth" in str(error.problem):
        return _refusal(place, f"nested deeper than the limit of {limits.NESTING} levels")
    lines = text.split("\n")
    for number in range(place.line, max(place.line - 2, 0), -1):
        line = lines[number - 1] if number <= len(lines) else ""
        if "\t" in line[: len(line) - len(line.lstrip())]:
            return _refusal(
                Place(place.file, number, line.index("\t") + 1), "a tab indents this line; use spaces"
            )
        if odd := next((c for c in line.partition("#")[0] if c in "：，\u00a0\u3000“”"), None):
            where = Place(place.file, number, line.index(odd) + 1)
            return _refusal(where, f"{odd!r} (U+{ord(odd):04X}) is not YAML; type the plain ASCII character")
        if tight := re.match(r"[\s-]*\w+:(?=\S)", line):
            return _refusal(Place(place.file, number, tight.end()), "put a space after this colon")
    context = f" {error.context}" if error.context else ""
    hint = "check the indentation, and quote text that holds `: `, or `[` or `,` inside brackets"
    return _refusal(place, f"not valid YAML: {error.problem}{context}; {hint}")


class _Reader:
    def __init__(self, file: str, problems: list[Problem]) -> None:
        self.file = file
        self.problems = problems
        self.nodes = 0
        self.scalars = _Loader("")

    def place(self, mark: Any) -> Place:
        return Place(self.file, mark.line + 1, mark.column + 1)

    def check_nesting(self, text: str) -> None:
        """This must come before the document is composed, because composing recurses."""
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            self._limit(depth, event.start_mark)

    def _limit(self, depth: int, mark: Any) -> None:
        if depth > limits.NESTING:
            message = f"nested deeper than the limit of {limits.NESTING} levels, or an alias holds itself"
            raise _refusal(self.place(mark), message)
        if self.nodes > limits.NODES:
            raise _refusal(
                self.place(mark),
                f"with its aliases expanded, the file is past the limit of {limits.NODES:,} values",
            )

    def read(self, node: yaml.Node, depth: int) -> Any:
        self.nodes += 1
        self._limit(depth, node.start_mark)
        place = self.place(node.start_mark)
        if node.tag.rpartition(":")[2] not in ("map", "seq", "str", "int", "float", "bool", "null", "merge"):
            raise _refusal(place, f"the tag {node.tag} is not allowed; quote text that starts with `!`")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place, depth)
        if isinstance(node, yaml.SequenceNode):
            items = [self.read(item, depth + 1) for item in node.value]
            return Seq(place, items, [self.place(item.start_mark) for item in node.value])
        try:
            value = self.scalars.construct_object(node, deep=True)
        except (ValueError, KeyError, IndexError) as error:
            raise _refusal(place, f"cannot read {node.value[:40]!r} as the type that it is given") from error
        if isinstance(value, int) and value.bit_length() > limits.INTEGER_BITS:
            raise _refusal(place, f"the number is past the limit of {limits.INTEGER_BITS} bits")
        return value

    def _mapping(self, node: yaml.MappingNode, place: Place, depth: int) -> Map:
        result, merged = Map(place), []
        for key_node, value_node in node.value:
            key, where = key_node.value, self.place(key_node.start_mark)
            if not isinstance(key, str):
                raise _refusal(where, "a key must be a name; quote an expression that holds `{` or `[`")
            value = self.read(value_node, depth + 1)
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
            elif key in result:
                first = result.key_places[key].line
                self.problems.append(Problem(where, f"duplicate key {key!r}; it is already on line {first}"))
            else:
                result[key] = value
                result.places[key], result.key_places[key] = self.place(value_node.start_mark), where
        return self._merged(merged, result) if merged else result

    def _merged(self, sources: list[Any], mapping: Map) -> Map:
        if not all(isinstance(source, Map) for source in sources):
            raise _refusal(mapping.place, "`<<` merges mappings only")
        result = Map(mapping.place)
        for source in [*reversed(sources), mapping]:
            for key in source:
                result.take(key, source)
        return result
