"""A spec as steps, each after those that it reads."""

from collections.abc import Iterable, Iterator, Mapping

from opspec.core import expression
from opspec.core.case import Stress
from opspec.core.errors import Place, Problem, SpecError
from opspec.core.rule import Rule
from opspec.core.terms import CASE_PRECISIONS, Mode
from opspec.spec.model import Argument, Dim, Spec
from opspec.spec.plan import domains
from opspec.spec.plan.budget import Budget
from opspec.spec.plan.checks import Match, NeedsFloat32, Requirement, Setting
from opspec.spec.plan.fields import AttrDtype, AttrForm, Field, Presence, TensorPart
from opspec.spec.plan.profile import PROFILE, Flags, ProfileStep
from opspec.spec.plan.step import PlanStep


def steps(spec: Spec, dims: Mapping[str, Dim], budget: Budget, stress: Stress) -> list[PlanStep]:
    place = Place(str(spec.path))
    fields = [field for argument in spec.arguments.values() for field in _fields(spec, argument)]
    inputs = list(spec.operator.inputs)
    settings = [Setting("case.precision", CASE_PRECISIONS, place), Setting("case.mode", list(Mode), place)]
    # These have one choice each. They come first, so that no search has to go back through them.
    given = [Setting(key, [value], place) for key, value in stress.names.items()]
    flags = [Flags(f"{name}:dynamic", [PROFILE, f"{name}:shape"], place) for name in inputs]
    requirements = [
        Requirement(f"(require {k})", _keys(spec, given.text), given.place, given.text)
        for k, given in enumerate(spec.require)
    ]
    matches = [
        Match(f"(rule {k})", _keys(spec, same[0].when or "True", same[0].teller), spec.places[k], same)
        for k, same in _distinct_rules(spec)
    ]
    needs_float32 = NeedsFloat32("(fp16)", ["case.precision", *(f"{name}:dtype" for name in inputs)], place)
    profile = ProfileStep((), place, dims, budget)
    choosing: list[PlanStep] = [*given, *fields, *settings, profile, *flags]
    _connect_profile(profile, spec, _sorted(choosing), requirements)
    ordered = _sorted(choosing)
    # A check follows the last step that it reads, so that a dead end is met at once.
    position = {step.key: k for k, step in enumerate(ordered)}
    checks = [needs_float32, *requirements, *matches]
    position |= {check.key: max((position[key] for key in check.reads), default=-1) for check in checks}
    return sorted([*ordered, *checks], key=lambda step: position[step.key])


def _distinct_rules(spec: Spec) -> Iterable[tuple[int, list[Rule]]]:
    """Known faults with one condition are one step. Each group comes with the index of its first rule."""
    found: dict[object, tuple[int, list[Rule]]] = {}
    for index, rule in enumerate(spec.operator.rules):
        if index not in spec.unplanned:
            key = (rule.target, rule.teller, rule.when) if rule.fault else index
            found.setdefault(key, (index, []))[1].append(rule)
    return found.values()


def _fields(spec: Spec, argument: Argument) -> Iterator[Field]:
    def reads(part: str, *texts: str) -> list[str]:
        from_domain = [text for option in argument.domains.get(part, ()) for text in domains.texts(option)]
        return [key for text in [*from_domain, *texts] for key in _keys(spec, text)]

    name, first = argument.name, "count" if argument.role == "input" else "value"
    yield Presence(argument, first, reads(first, *([argument.when.text] if argument.when else [])))
    if argument.role == "input":
        for part in ("dtype", "shape", "form"):
            yield TensorPart(argument, part, [f"{name}:count", *reads(part)])
    elif argument.role == "attr":
        yield AttrForm(argument, "form", [name, *reads("form")])
        yield AttrDtype(argument, "dtype", [name, f"{name}:form", *reads("dtype")])


def _keys(spec: Spec, text: str, teller: bool = False) -> list[str]:
    """Return the keys of the steps that an expression reads."""
    keys: list[str] = []
    for name in expression.names(text):
        owner, _, part = name.partition(".")
        subject = spec.arguments.get(part if owner == "form" else owner)
        if owner == "case":
            keys.append(name)
        elif subject is None:
            continue
        elif subject.role == "input":
            parts = ["form"] if owner == "form" else _parts(part, text, teller)
            keys += [f"{subject.name}:{step}" for step in ["count", *parts]]
        elif subject.role == "attr" and (teller or owner == "form"):
            keys += [subject.name, f"{subject.name}:form"]
        else:
            keys.append(subject.name)
    return keys


def _parts(field: str, text: str, teller: bool) -> list[str]:
    """Return the steps that an input's field reads. With none it is read whole, as in `x[1].shape`."""
    fields = [field] if field else [name for name in ("dynamic", "shape") if f".{name}" in text]
    parts = [{"rank": "shape"}.get(field, field)] if field else ["dtype", "shape"]
    # For a teller, a shape shows which axes move.
    moving = "dynamic" in fields or (teller and "shape" in fields)
    return [*parts, "shape", "dynamic"] if moving else parts


def _sorted(steps: list[PlanStep]) -> list[PlanStep]:
    by_key = {step.key: step for step in steps}
    done: dict[str, PlanStep] = {}

    def visit(step: PlanStep, path: list[str]) -> None:
        if step.key in path:
            circle = " -> ".join(key.replace(":", ".") for key in [*path[path.index(step.key) :], step.key])
            raise SpecError([Problem(step.place, f"these depend on each other in a circle: {circle}")])
        if step.key not in done:
            for key in step.reads:
                visit(by_key[key], [*path, step.key])
            done[step.key] = step

    for step in steps:
        visit(step, [])
    return list(done.values())


def _connect_profile(
    profile: ProfileStep, spec: Spec, ordered: list[PlanStep], requirements: list[Requirement]
) -> None:
    """Tell the profile what a dim can move, and put it after all the steps that it reads."""
    fields = [step for step in ordered if isinstance(step, Field)]
    late = _descendants(ordered, [PROFILE])
    profile.formulas = [field for field in fields if field.key in late]
    for field in profile.formulas:
        if field.argument.formula is None:
            message = "a choice cannot depend on .dynamic, which follows from the choices; use `require`"
            raise SpecError([Problem(field.place, message)])
    profile.sources = [field.key for field in fields if field.key not in late and _names_dims(spec, field)]
    moving = _descendants(ordered, profile.sources)
    profile.fields = [field for field in fields if field.key in moving - late]
    profile.requirements = [
        requirement
        for requirement in requirements
        if (moving | late).intersection(requirement.reads)
        or spec.dims.keys() & expression.names(requirement.text)
    ]
    reads = ["case.mode", "case.narrow"]
    for step in [*profile.fields, *profile.formulas, *profile.requirements]:
        reads += [step.key, *step.reads] if isinstance(step, Field) else step.reads
    reads += [f"{field.argument.name}:form" for field in profile.fields if field.argument.role != "let"]
    profile.reads = tuple(key for key in dict.fromkeys(reads) if key not in late)


def _names_dims(spec: Spec, field: Field) -> bool:
    texts = [text for option in field.options for text in domains.texts(option)]
    if field.argument.when and isinstance(field, Presence):
        texts.append(field.argument.when.text)
    patterned = any(option.kind in ("sizes", "rank", "broadcasts_with") for option in field.options)
    return patterned or any(spec.dims.keys() & expression.names(text) for text in texts)


def _descendants(ordered: list[PlanStep], roots: Iterable[str]) -> set[str]:
    found = set(roots)
    for step in ordered:
        if found.intersection(step.reads):
            found.add(step.key)
    return found
