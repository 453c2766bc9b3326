"""A variant: a target with a value for each of its options, written as NAME or NAME:KEY=VALUE,..."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from opspec.core.errors import OpspecError, suggest
from opspec.core.registry.discovery import TARGET_NAME, target_info
from opspec.core.registry.info import OPTION_TEXT, OptionValue, TargetInfo, spelling
from opspec.core.terms import Precision

LABEL = rf"{TARGET_NAME}(?::\w+={OPTION_TEXT}(?:,\w+={OPTION_TEXT})*)?"


@dataclass(frozen=True)
class Variant:
    # The name, with those options that are not at their defaults. Ids, results and baselines hold this.
    label: str
    name: str = field(compare=False)
    info: TargetInfo = field(compare=False)
    options: Mapping[str, OptionValue] = field(compare=False)

    def __str__(self) -> str:
        return self.label

    @property
    def is_default(self) -> bool:
        return self.label == self.name

    @property
    def precisions(self) -> Sequence[Precision]:
        """It runs the cases of these precisions."""
        return (Precision.FP16,) if self.options.get(self.info.fp16_option or "") else self.info.precisions

    def but(self, options: Mapping[str, OptionValue]) -> Variant:
        return Variant.of(self.name, {**self.options, **options})

    @staticmethod
    def parse(text: str, own_defaults: bool = False) -> Variant:
        """Raise OpspecError for an unknown target, an unknown option or a wrong value."""
        if mark := next((character for character in text if character in "：，＝"), None):
            raise OpspecError(f"--target {text}: {mark!r} is a full-width mark; type it in ASCII")
        name, _, settings = (part.strip() for part in text.partition(":"))
        info = target_info(name)
        try:
            return Variant.of(
                name, {**(info.own_defaults if own_defaults else {}), **_options(name, info, settings)}
            )
        except OpspecError as error:
            raise OpspecError(f"--target {text}: {error}") from None

    @staticmethod
    def of(name: str, given: Mapping[str, OptionValue]) -> Variant:
        """An option that is not given has its default."""
        info = target_info(name)
        options = {key: given.get(key, default) for key, default in info.defaults.items()}
        changed = [f"{k}={spelling(v)}" for k, v in sorted(options.items()) if v != info.defaults[k]]
        return Variant(f"{name}:{','.join(changed)}" if changed else name, name, info, options)


def _options(name: str, info: TargetInfo, settings: str) -> dict[str, OptionValue]:
    options: dict[str, OptionValue] = {}
    for setting in filter(str.strip, settings.split(",")):
        key, equals, text = (part.strip() for part in setting.partition("="))
        if not info.options:
            raise OpspecError(f"{name} has no options")
        if key not in info.options:
            raise OpspecError(f"{name} has no option {key!r}{suggest(key, info.options)}")
        option = info.options[key]
        if key in options:
            raise OpspecError(f"{key} is given twice; to run two variants, repeat --target")
        if not equals:
            raise OpspecError(f"{key} needs a value, as in {key}={spelling(option.default)}")
        try:
            options[key] = option.parse(text)
        except OpspecError as error:
            raise OpspecError(f"{key} ({option.help}) takes {error}, not {text!r}") from None
    return options
