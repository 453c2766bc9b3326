"""Warnings about a spec that is valid, but tests less than it seems to."""

import re
from collections.abc import Iterator, Sequence
from math import inf

from opspec.core import expression
from opspec.core.case import Case
from opspec.core.errors import Place, Problem, near_miss, suggest
from opspec.core.formats.plan import ONLY_PINNED
from opspec.core.operator import DEFAULT_FLOAT_BOUND
from opspec.core.registry.discovery import installed, runnable
from opspec.core.rule import RuleKind
from opspec.core.terms import Form, Precision
from opspec.core.wording import counted
from opspec.spec.copies import is_bundled
from opspec.spec.model import Argument, Spec
from opspec.spec.plan.budget import Budget
from opspec.spec.plan.symmetry import symmetries

_FIXED_SIZE = re.compile(r"^(\w+)\.shape\[-?[1-9]\] == \d+$")
# This is half the gap between float16's numbers, relative to their size.
_FP16_ROUNDING = 2**-11
# A function of ordinary data mostly moves it by more than this share of its size.
_WIDEST_TOLERANCE = 0.25
_SWALLOWED_KEY = re.compile(r"([，；、])\s*(when|kind|partial|versions|link)\s*[:：]")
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
        found = [*_exclusions(spec, cases), *_excuses(spec, cases)]
    found += [*_profile(spec, cases), *_tolerances(spec, cases), *_wide_tolerances(spec)]
    # A spec that is only pinned cases holds what a model or a fault needs, and claims no more.
    found += symmetries(spec, cases) if spec.cover != ONLY_PINNED else ()
    found += [*_packages(spec), *_swallowed_keys(spec), *unused_rules(spec, cases)]
    attrs = [spec.arguments[name] for name in spec.operator.attrs]
    found += [problem for attr in attrs for problem in _choices(spec, attr)]
    return sorted(found)


def unused_rules(spec: Spec, cases: Sequence[Case]) -> list[Problem]:
    """These would lapse without notice, so `generate` warns of them too."""
    misspelt = [
        Problem(place, f"no target {name!r} is installed, so its rules are not used{hint}")
        for name, place in spec.targets.items()
        if name not in installed() and (hint := near_miss(name, installed()))
    ]
    return misspelt + [problem for target in spec.targets for problem in lost_faults(spec, cases, target)]


def lost_faults(spec: Spec, cases: Sequence[Case], target: str) -> list[Problem]:
    """A known fault's condition was written for a bundled spec, and may not suit a user's."""
    found = [(rule, "is left out", why) for rule, why in spec.lost_faults if rule.target == target]
    inherited = [
        rule for rule in spec.operator.rules if rule.inherited and rule.when and rule.target == target
    ]
    scopes = list(map(spec.operator.scope, cases if inherited else ()))
    for rule in inherited:
        errors = []
        for scope in scopes:
            try:
                rule.evaluated(scope)
            except expression.ExpressionError as error:
                errors.append(str(error))
        if errors:
            found.append((rule, f"is not applied to {counted(len(errors), 'case')}", errors[0]))
    return [
        Problem(
            spec.places["op"],
            f"the known fault {rule.fault} of {target} {rule.release} ({rule.source}) {effect}, "
            f"because its condition cannot be evaluated here: {why}",
        )
        for rule, effect, why in found
    ]


def _profile(spec: Spec, cases: Sequence[Case]) -> Iterator[Problem]:
    """Where a requirement fixes one of an input's sizes, the op may have no other size that could move."""
    fixed = {name for requirement in spec.require for name in _FIXED_SIZE.findall(requirement.text)}
    shapes = [
        tensor.declared
        for case in cases
        for name, _, tensor in case.tensors()
        if tensor.form is Form.FEED and (name not in fixed or -1 in tensor.declared[1:])
    ]
    if any(len(shape) > 1 and shape[0] == -1 for shape in shapes) and not any(
        -1 in shape[1:] for shape in shapes
    ):
        message = (
            "only the batch axis ever moves, so a converter that fixes another size would pass; "
            "give another axis a dim, or say under `require` that the op fixes its size"
        )
        yield Problem(spec.places.get("dims") or spec.places["inputs"], message)


def _tolerances(spec: Spec, cases: Sequence[Case]) -> Iterator[Problem]:
    for key, (atol, rtol, _) in spec.operator.stated_tolerances.items():
        if key.endswith(Precision.FP16) and any(case.precision is Precision.FP16 for case in cases):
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
    # A rule with `versions` leaves the cases to be tested on the other releases.
    if all(any(not rule.versions for rule in spec.operator.matching(case, None)) for case in cases):
        yield Problem(spec.places["skip"], "`reference` rules match every case, so nothing is tested")


def _excuses(spec: Spec, cases: Sequence[Case]) -> Iterator[Problem]:
    """Known faults are left out, because they are compared with the wrong values that were recorded."""
    operator = spec.operator
    for target in runnable():
        info = installed()[target]
        in_spec = [rule for rule in operator.rules_of(target) if rule.target and not rule.fault]
        excusing = [rule for rule in in_spec if rule.teller or rule.kind is RuleKind.WRONG_RESULT]
        # A rule that keeps a whole op out of someone else's converter only says that it has no converter for
        # it.
        is_own = info.package is None and not is_bundled(spec.path)
        if not any(not rule.teller or is_own for rule in excusing):
            continue
        rules = [*excusing, *operator.rules_of(None)]
        scopes = (operator.scope(case) for case in cases if case.precision in info.precisions)
        if all(any(rule.matches(scope) for rule in rules) for scope in scopes):
            message = (
                f"on {target}, rules excuse wrong values in every case, so a converter that returns its "
                "input would pass; narrow them with `when`, or use the kind wrong_dtype or wrong_shape"
            )
            yield Problem(spec.places[operator.rules.index(excusing[0])], message)


def _wide_tolerances(spec: Spec) -> Iterator[Problem]:
    """This goes by the size of the data. Only `check --paddle` knows the size of the result."""
    bounds = [
        bound for data in spec.operator.inputs.values() for bound in data.range or [DEFAULT_FLOAT_BOUND]
    ]
    size = max(
        (DEFAULT_FLOAT_BOUND if isinstance(bound, str) else abs(bound) for bound in bounds), default=inf
    )
    for key, (atol, rtol, _) in spec.operator.stated_tolerances.items():
        if atol >= _WIDEST_TOLERANCE * size or rtol >= _WIDEST_TOLERANCE:
            message = "this tolerance is so wide that a converter that returns its input may pass; tighten it"
            yield Problem(spec.places[f"tolerance/{key}"], message)


def _swallowed_keys(spec: Spec) -> Iterator[Problem]:
    for index, rule in enumerate(spec.operator.rules):
        if found := _SWALLOWED_KEY.search(f"{rule.reason} {rule.link or ''}"):
            mark = "a full-width comma" if found[1] == "，" else "a full-width mark"
            message = (
                f"{found[1]!r} (U+{ord(found[1]):04X}) is {mark}, so `{found[2]}` after it is part of "
                f"the text and no key of this rule; type `, {found[2]}: ` in ASCII"
            )
            yield Problem(spec.places[index], message)


def _packages(spec: Spec) -> Iterator[Problem]:
    reported = [name for info in installed().values() for name in (info.package, *info.libraries) if name]
    packages = dict.fromkeys(["paddlepaddle", *reported])
    for index, rule in enumerate(spec.operator.rules):
        if rule.target and rule.target not in installed():
            continue
        for name in rule.versions.keys() - packages:
            message = f"no target reports a version of {name!r}, so this rule never holds"
            yield Problem(spec.places[index], message + suggest(name, packages))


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
            yield Problem(
                option.place, f"{option.value!r} is text here; to separate values, type an ASCII comma"
            )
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
