"""Writing a first spec for one of Paddle's functions.

It starts from a guess or a traced example that Paddle runs, and keeps each wider choice that runs too.
"""

import contextlib
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from opspec.core.call import Call
from opspec.core.errors import OpspecError, SpecError
from opspec.core.outcome import Failure
from opspec.graph.cases.signature import Parameter
from opspec.suites.drafts import examples, guesses, traced
from opspec.suites.drafts.draft import Draft, completed, runs
from opspec.suites.drafts.examples import Traced
from opspec.suites.drafts.guesses import Domain
from opspec.suites.drafts.skeleton import gpu_skeleton, skeleton
from opspec.workers.runner import Runner

_MOST_FIRST_TRIES = 400
_GIVE_EXAMPLE = "Fill it in, or delete it and give a script that calls the function with --example FILE.py."
_NO_KERNEL = re.compile(r"(\w+) has no CPU kernel")


class NothingRuns(OpspecError):
    """No draft runs. The message says why, and the skeleton is all that can be written."""

    def __init__(self, message: str, skeleton: str, advice: str) -> None:
        super().__init__(message)
        self.skeleton, self.advice = skeleton, advice


class _Rejected(Exception):
    """Its message is what was wrong with the first of the drafts, all of which failed."""


def scaffold(runner: Runner, function: str, example: Path | None = None) -> str:
    """`example` is a script that calls the function. It replaces the guesses and the docstring."""
    call = Call.parse(function)
    if call.arguments is not None:
        raise OpspecError("give the name of the function alone, such as paddle.topk")
    name = function.rpartition(".")[2]
    if call.is_raw:
        _refuse_gpu_op(runner, name)
    parameters = runner.paddle.signature(call)
    named = [parameter for parameter in parameters if not parameter.variadic]
    blank = Draft(name, function)
    try:
        if example:
            draft = _from_calls(runner, blank, parameters, [examples.of_script(call, example)])
        else:
            try:
                draft = _from_guesses(runner, blank, named)
            except _Rejected:
                if not (calls := examples.of_docstring(call)):
                    raise
                draft = _from_calls(runner, blank, parameters, calls)
    except _Rejected as rejected:
        for op in [*_NO_KERNEL.findall(str(rejected)), name]:
            _refuse_gpu_op(runner, op)
        message = f"found no arguments on which {function} runs. {rejected}"
        raise NothingRuns(message, skeleton(blank, parameters), _GIVE_EXAMPLE) from rejected
    draft = _widened(runner, draft, named)
    return draft.text(
        [parameter.name for parameter in named if parameter.name not in draft.inputs | draft.attrs]
    )


def _refuse_gpu_op(runner: Runner, name: str) -> None:
    if op := runner.paddle.gpu_op(name):
        raise NothingRuns(f"{op.advice}.", gpu_skeleton(op), "Fill it in.")


def _from_guesses(runner: Runner, blank: Draft, parameters: Sequence[Parameter]) -> Draft:
    draft = _first_guess(runner, blank, [parameter for parameter in parameters if parameter.required])
    fuller = [parameter for parameter in parameters if parameter.required or guesses.is_input(parameter)]
    # Without its optional tensors a function may make quite another op, as `where` does.
    if not draft.makes_op_of_its_name and not all(parameter.required for parameter in fuller):
        with contextlib.suppress(_Rejected):
            other = _first_guess(runner, blank, fuller)
            return other if other.makes_op_of_its_name else draft
    return draft


def _first_guess(runner: Runner, blank: Draft, parameters: Sequence[Parameter]) -> Draft:
    complaint = ""
    for guess in itertools.islice(_guesses(blank, parameters), _MOST_FIRST_TRIES):
        try:
            return completed(runner, guess)
        except (SpecError, Failure) as error:
            complaint = complaint or _one_line(error)
    raise _Rejected(f"Its docstring has no example that can be traced. The first guess fails: {complaint}")


def _from_calls(
    runner: Runner, blank: Draft, parameters: Sequence[Parameter], calls: Sequence[Traced]
) -> Draft:
    complaint = ""
    for call in calls:
        for draft, arguments in traced.drafts(blank, parameters, call):
            try:
                return traced.generalised(runner, completed(runner, draft), arguments)
            except (SpecError, Failure) as error:
                complaint = complaint or _one_line(error)
    raise _Rejected(f"The example's call fails with drawn data: {complaint}")


def _one_line(error: SpecError | Failure) -> str:
    # The place of a problem is in a temporary file.
    text = error.problems[0].message if isinstance(error, SpecError) else str(error)
    return f"{' '.join(text.split()):.300}"


def _widened(runner: Runner, draft: Draft, parameters: Sequence[Parameter]) -> Draft:
    leader = next(iter(draft.inputs), None)
    # A traced call may also have inputs that fill *args, or that it gives by an alias.
    known = {parameter.name for parameter in parameters}
    others = [Parameter(name, "Tensor", True, None) for name in draft.inputs if name not in known]
    for parameter in [*others, *parameters]:
        name = parameter.name
        if name in draft.inputs:
            for part, more in guesses.wider_inputs(draft.inputs[name], leader if leader != name else None):
                wider = replace(draft, inputs=draft.inputs | {name: _with(draft.inputs[name], part, more)})
                draft = wider if wider != draft and runs(runner, wider) else draft
        elif not guesses.is_input(parameter):
            for part, more in guesses.wider_attrs(parameter, leader):
                start = draft.attrs.get(name, {} if parameter.required else {"optional": True})
                wider = replace(draft, attrs=draft.attrs | {name: _with(start, part, more)})
                draft = wider if wider != draft and runs(runner, wider) else draft
    for parameter in parameters:
        if leader and parameter.required and draft.attrs.get(parameter.name, {}).get("values") in ([1], [2]):
            draft = _with_larger_sizes(runner, draft, parameter.name, leader)
    return draft


def _with_larger_sizes(runner: Runner, draft: Draft, name: str, leader: str) -> Draft:
    """An integer such as k or a kernel's size runs only where the input is at least that large."""
    for require in ([], [f"{name} <= min({leader}.shape or [1])"]):
        for values in ([1, 2, 3], [1, 2], [2, 3]):
            attrs = draft.attrs | {name: draft.attrs[name] | {"values": values}}
            if runs(runner, wider := replace(draft, attrs=attrs, require=[*draft.require, *require])):
                return wider
    return draft


def _guesses(draft: Draft, required: Sequence[Parameter]) -> Iterator[Draft]:
    tensors = [parameter.name for parameter in required if guesses.is_input(parameter)]
    leader = next(iter(tensors), None)
    options = [
        guesses.first_inputs(parameter, None if parameter.name == leader else leader)
        if parameter.name in tensors
        else guesses.first_attrs(parameter, leader)
        for parameter in required
    ]
    orders = itertools.islice(
        itertools.product(*(range(len(choices)) for choices in options)), 100 * _MOST_FIRST_TRIES
    )
    for order in sorted(orders, key=sum):
        chosen = {parameter.name: options[k][order[k]] for k, parameter in enumerate(required)}
        attrs = {name: domain for name, domain in chosen.items() if name not in tensors}
        yield replace(draft, inputs={name: chosen[name] for name in tensors}, attrs=attrs)


def _with(domain: Domain, part: str, more: Any) -> Domain:
    old = domain.get(part)
    if isinstance(old, list) and isinstance(more, list):
        more = old + [item for item in more if repr(item) not in map(repr, old)]
    elif part == "shape" and "ranks" in more:
        more = {"ranks": sorted({*domain[part]["ranks"], *more["ranks"]})}
    kept = {key: value for key, value in domain.items() if (key, part) != ("values", "axis_of")}
    return dict(sorted((kept | {part: more}).items(), key=lambda pair: pair[0] in ("form", "optional")))
