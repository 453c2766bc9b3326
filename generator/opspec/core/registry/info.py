"""What a target says about itself, as plain data. An entry point in `opspec.targets` names one of these."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from opspec.core.errors import OpspecError
from opspec.core.outcome import Outcome
from opspec.core.terms import Precision, ProgramFormat

OptionValue = bool | int | str
# The text of a value goes into test ids and command lines as it is.
OPTION_TEXT = r"[A-Za-z0-9_.+/-]+"


def spelling(value: OptionValue) -> str:
    """Return a value as it is written on the command line."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


class NamedNumber(int):
    """In a condition, this stands for a word among an option's numbers. It equals the word and a number."""

    word: str

    def __new__(cls, number: int, word: str) -> NamedNumber:
        made = super().__new__(cls, number)
        made.word = word
        return made

    def __eq__(self, other: object) -> bool:
        return other in (self.word, int(self))

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


@dataclass(frozen=True)
class Option:
    """A setting of a target, given as `--target NAME:KEY=VALUE`."""

    default: OptionValue
    help: str
    # With no choices, it takes any value of the default's type.
    choices: Sequence[OptionValue] = ()
    # This field is not public. For each word among numbers, it gives the number that conditions take it for.
    numbers: Mapping[str, int] = field(default_factory=dict, hash=False)

    @property
    def values(self) -> Sequence[OptionValue]:
        """These are all its values if they can be listed, and otherwise none."""
        return self.choices or ((True, False) if isinstance(self.default, bool) else ())

    def in_conditions(self, value: OptionValue) -> OptionValue:
        if isinstance(value, str) and value in self.numbers:
            return NamedNumber(self.numbers[value], value)
        return value

    def parse(self, text: str) -> OptionValue:
        """Raise OpspecError, which says what it takes, if the text is not one of its values."""
        if self.values:
            by_text = {spelling(value): value for value in self.values}
            if text not in by_text:
                raise OpspecError(f"one of {', '.join(by_text)}")
            return by_text[text]
        if isinstance(self.default, int):
            if not re.fullmatch(r"-?[0-9]{1,18}", text):
                raise OpspecError("a whole number")
            return int(text)
        if not re.fullmatch(OPTION_TEXT, text):
            raise OpspecError("letters, digits and _ . + / -")
        return text


@dataclass(frozen=True, eq=False, kw_only=True)
class TargetInfo:
    """docs/writing-a-target.md describes the public fields."""

    # The `Target` as "module:class". A target that has only a teller table has none.
    implementation: str | None
    format: ProgramFormat = ProgramFormat.PIR
    # Whether the converter reads the files of `Graph.save`, and not the program in memory.
    saves: bool = True
    precisions: Sequence[Precision] = (Precision.FP32,)
    options: Mapping[str, Option] = field(default_factory=dict)
    # The modules that its interpreter needs besides Paddle, and how to install them.
    needs: Sequence[str] = ()
    install: str = "install it with pip"
    # Whether the converter is native code, which may abort or read memory that it never set.
    native: bool = False
    # The package whose version is the converter's release, and the other packages whose versions it reports.
    package: str | None = None
    libraries: Sequence[str] = ()
    # The folder of its known faults and their records.
    known_faults: Path | None = None
    # What messages call the converter, if not by the target's name.
    title: str | None = None

    # The fields below are for the bundled targets, and are not public.

    # The earliest major version of `package` that can be tested.
    earliest_major: int = 0
    # The command-line flags that it gets with its options, such as "converters" for --converters.
    flags: Sequence[str] = ()
    # The on/off option with which it runs the fp16 cases, and no others.
    fp16_option: str | None = None
    # The template of the part of a `--repro` script that runs the converter.
    script: str = "repro/replay.py.j2"
    # If that one imports opspec, the template that a bug report has instead. Its script needs a GPU.
    gpu_script: str | None = None
    # Who decides which ops of a model stay in Paddle. With None, the converter must take them all.
    partitioned_by: Literal["teller", "driver"] | None = None
    # The defaults of the converter's own command, which `verify` uses in place of those of `options`.
    own_defaults: Mapping[str, OptionValue] = field(default_factory=dict)
    # This gives the ids of the known faults of its driver that a failure shows. A new converter meets those.
    driver_faults: Callable[[Outcome, Sequence[Any], Sequence[Any]], Iterable[str]] | None = None
    # What to call the runtime's default options, if they rewrite a model and suites turn that off.
    optimiser: str | None = None
    # What a converter of PIR does with a .pdmodel file. With None, it gets Paddle's translation of it.
    legacy_files: Literal["translates", "reads"] | None = None
    # The suffix of the files that it makes and runs, if `verify --against` can check one.
    converted_suffix: str | None = None
    # Whether it builds an engine for a graph's profile without running the graph at those shapes.
    builds_without_running: bool = False
    # Whether unconnected cases disturb each other. A case that fails in a pack is then judged alone.
    packs_only_save_time: bool = False
    # The other options that `verify` tries as a way round a fault, in order.
    alternatives: Sequence[Mapping[str, OptionValue]] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "format", ProgramFormat(self.format))
        object.__setattr__(self, "precisions", tuple(map(Precision, self.precisions)))
        if wrong := [key for key in self.options if not (key.isascii() and key.isidentifier())]:
            raise ValueError(f"an option's name must be a Python name, and {wrong[0]!r} is not")

    @property
    def defaults(self) -> dict[str, OptionValue]:
        return {key: option.default for key, option in self.options.items()}

    def in_conditions(self, options: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
        """Return what a rule's `options` condition reads. An option that is not given has its default."""
        values = {**self.defaults, **options}
        return {key: option.in_conditions(values[key]) for key, option in self.options.items()}
