"""Warnings about a spec that is valid, but tests less than it seems to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from opspec import expression
from opspec.case import Case
from opspec.errors import Place, Problem, suggest
from opspec.plan.budget import Budget
from opspec.roster import PACKAGES
from opspec.spec.model import Argument, Spec

# Half the gap between float16's numbers, relative to their size.
_FP16_ROUNDING = 2**-11
# Paddle's usual names for arguments that are one sequence.
_SEQUENCES = (
    "shape",
    "perm",
    "axes",
    "starts",
    "ends",
    "strides",
    "paddings",
    "dilations",
    "sections",
    "offsets",
)
_LOOKALIKES = {"None": "null", "none": "null", "inf": ".inf", "-inf": "-.inf", "nan": ".nan"} | {
    word: meant
    for words, meant in ((("yes", "Yes", "on"), "true"), (("no", "No", "off"), "false"))
    for word in words
}


def lints(spec: Spec, cases: Sequence[Case]) -> list[Problem]:
    with Budget(Place(str(spec.path))).for_expressions():
        found = list(_exclusions(spec, cases))
    found += [*_profile(spec, cases), *_tolerances(spec, cases), *_packages(spec)]
    found += [
        problem for own in spec.arguments.values() if own.role == "attr" for problem in _choices(spec, own)
    ]
    return sorted(found)


def _profile(spec: Spec, cases: Sequence[Case]) -> Iterator[Problem]:
    shapes = [tensor.declared for case in cases for _, _, tensor in case.tensors() if tensor.form == "feed"]
    if any(len(shape) > 1 and shape[0] == -1 for shape in shapes) and not any(
        -1 in shape[1:] for shape in shapes
    ):
        message = (
            "only the batch axis ever moves, so a size baked in elsewhere would pass; give another axis a dim"
        )
        yield Problem(spec.places.get("dims") or spec.places["inputs"], message)


def _tolerances(spec: Spec, cases: Sequence[Case]) -> Iterator[Problem]:
    for key, (atol, rtol) in spec.operator.tolerance.items():
        if key.endswith("fp16") and any(case.precision == "fp16" for case in cases):
            place = spec.places[f"tolerance/{key}"]
            if rtol < _FP16_ROUNDING and atol + rtol < _FP16_ROUNDING:
                yield Problem(
                    place, "this fp16 tolerance is finer than fp16 can hold; give it an rtol of 1e-3 or more"
                )
            elif rtol == 0:
                yield Problem(
                    place,
                    "this fp16 tolerance has no relative part, but errors grow with the value; add rtol",
                )


def _exclusions(spec: Spec, cases: Sequence[Case]) -> Iterator[Problem]:
    if all(spec.operator.matching(case, None) for case in cases):
        yield Problem(spec.places["skip"], "`reference` rules match every case, so nothing is tested")


def _packages(spec: Spec) -> Iterator[Problem]:
    for index, rule in enumerate(spec.operator.rules):
        for name in rule.versions.keys() - PACKAGES:
            message = f"no target reports a version of {name!r}, so this rule never holds"
            yield Problem(spec.places[index], message + suggest(name, PACKAGES))


def _choices(spec: Spec, argument: Argument) -> Iterator[Problem]:
    options = argument.domains["value"]
    values = [option.value for option in options if option.kind == "literal"]
    for option in options:
        if option.kind == "literal" and isinstance(option.value, str) and option.value in _LOOKALIKES:
            yield Problem(
                option.place,
                f"{option.value!r} is text here; for the value, write {_LOOKALIKES[option.value]}",
            )
        if option.kind == "literal" and "，" in str(option.value):
            yield Problem(option.place, f"{option.value!r} is text here; to part values, type an ASCII comma")
    if len(values) == len(options) > 1 and all(type(value) is int for value in values):
        texts = [
            requirement.text
            for requirement in spec.require
            if argument.name in expression.names(requirement.text)
        ]
        used_as_list = any(
            f"{call}({argument.name})" in text for text in texts for call in ("len", "sum", "prod")
        )
        named = argument.name.rpartition("_")[2] in _SEQUENCES and "_or_" not in argument.name
        if named or used_as_list or len(set(values)) < len(values):
            message = f"{values} are choices of one number each; for one sequence, write [{values}]"
            yield Problem(argument.place, message)
