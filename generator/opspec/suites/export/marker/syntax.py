"""Writing C++: literals that keep a spec's text as text, names that are free, and lines that fit."""

import itertools
import math
import re

from opspec.core.expression import ExpressionError

_COLUMNS = 80
_NARROWEST = 24
_BLOCK = 2
_CONTINUATION = 4
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
# Keywords, lower-case macros, and what a rule's body already uses.
_TAKEN = """
alignas alignof and_eq asm auto bitand bitor bool case catch char char8_t char16_t char32_t co_await
co_return co_yield compl concept const const_cast consteval constexpr constinit decltype default delete
do double dynamic_cast enum explicit export extern false float friend goto inline int long mutable
namespace new noexcept not_eq nullptr operator or_eq private protected public register reinterpret_cast
requires short signed sizeof static static_assert static_cast struct switch template this thread_local
throw true typedef typeid typename typeof union unsigned using virtual void volatile wchar_t xor xor_eq
errno far linux math_errhandling near small stderr stdin stdout unix
engine op std
"""
_STRING = re.compile(r'"(?:\\.|[^"\\])*"')
# A line may break at these. The best places come first.
_JOINTS = (", ", " = ", r" (?=[?:] )", r" (?:&&|\|\|) ", r" [=!<>]= | [<>] ", r" [-+] ")


def string(text: str) -> str:
    # Two question marks could start a trigraph.
    quoted = '"' + re.sub(r"(?<=\?)\?", r"\\?", "".join(map(_character, text))) + '"'
    return f"std::string_view({quoted}, {len(_bytes(text))})" if "\0" in text else quoted


def prose(text: str) -> list[str]:
    """Return one string, as literals that each fit on a line."""
    return (
        [string(text)]
        if "\0" in text
        else list(map(string, re.findall(r".{1,70}(?: |\Z)|.{1,70}|\A\Z", text, re.S)))
    )


def _character(character: str) -> str:
    if character in _ESCAPES or character.isprintable():
        return _ESCAPES.get(character, character)
    # Unlike a hexadecimal escape, an octal one cannot swallow the digit after it.
    return "".join(f"\\{byte:03o}" for byte in _bytes(character))


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def number(value: int | float) -> str:
    if isinstance(value, float):
        return (
            repr(value) if math.isfinite(value) else repr(value).replace("inf", "kInf").replace("nan", "kNan")
        )
    if not -(2**63) <= value < 2**63:
        raise ExpressionError(f"{value} does not fit in 64 bits")
    return "INT64_MIN" if value == -(2**63) else str(value)


def camel(text: str) -> str:
    return "".join(word.capitalize() for word in re.findall(r"[A-Za-z0-9]+", text))


class Identifiers:
    """This gives out names that clash neither with those of C++ nor with each other."""

    def __init__(self) -> None:
        self._taken = set(_TAKEN.split())

    def new(self, wanted: str) -> str:
        options = itertools.chain([wanted], (f"{wanted}_{count}" for count in itertools.count(2)))
        name = next(option for option in options if option not in self._taken)
        self._taken.add(name)
        return name

    def variable(self, name: str) -> str:
        """Return a lower-case name, because functions, constants and most macros are not in lower case."""
        plain = "_".join(re.findall(r"[a-z0-9]+", name.lower()))
        return self.new(plain if plain[:1].isalpha() else f"value{plain}")


def wrapped(statement: str, indent: int) -> list[str]:
    """Return the statement as lines for this indent, broken at its weakest joints."""
    room = _COLUMNS - indent
    if len(statement) <= room or room < _NARROWEST:
        return [statement]
    outline = _outline(statement)
    for joint in _JOINTS:
        if ends := [found.end() for found in re.finditer(joint, outline)]:
            first, *rest = (statement[a:b].strip() for a, b in itertools.pairwise([0, *ends, None]))
            hang = _CONTINUATION * statement.endswith(";")
            return wrapped(first, indent) + [line for part in rest for line in _inset(part, indent, hang)]
    if not (insides := [found.span() for found in re.finditer("\0+", outline)]):
        return [statement]
    start, end = max(insides, key=lambda span: span[1] - span[0])
    head, inside, tail = statement[:start], statement[start:end].strip(), statement[end:]
    if head.endswith("{"):
        return [head, *_inset(inside, indent, _BLOCK), tail]
    *lines, last = _inset(inside, indent + len(tail), _CONTINUATION)
    return [head, *lines, last + tail]


def _inset(text: str, indent: int, more: int) -> list[str]:
    return [" " * more + line for line in wrapped(text, indent + more)]


def _outline(statement: str) -> str:
    """Return text of the same length, with strings blanked, and NUL for all that is inside brackets."""
    characters, depth = [], 0
    for character in _STRING.sub(lambda found: "_" * len(found[0]), statement):
        depth -= character in ")]}"
        characters.append("\0" if depth else character)
        depth += character in "([{"
    return "".join(characters)
