"""Trying a use on Paddle, so that no spec is written that fails by a fault of its own."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from opspec.core.arrays import shortest
from opspec.core.case import Case
from opspec.core.errors import OpspecError, SpecError
from opspec.core.operator import Operator
from opspec.core.outcome import Failure, Outcome
from opspec.core.terms import Form, Precision
from opspec.graph.cases.program import Reference
from opspec.graph.saved.loading import paddles_words
from opspec.judge.attempt import references
from opspec.models.specs import guesses
from opspec.models.specs.draft import draft_of
from opspec.models.specs.use import UNKNOWN, Use
from opspec.suites.drafts.draft import Draft, is_random
from opspec.workers.runner import Runner

_MOST_TRIES = 60
# These give memory that they never set, which may well be the same twice.
_UNSET = ("empty", "empty_like")


class Rejected(OpspecError):
    """The message says why a use, or a spec of several, cannot be written."""


@dataclass(frozen=True)
class Accepted:
    # The use, with nothing left open.
    use: Use
    # Whether it gives other values each time that it is run.
    random: bool


def accepted(runner: Runner, use: Use, precision: Precision) -> Accepted:
    """Return the first completion that Paddle runs as the model's op. Raise Rejected if there is none."""
    if use.obstacle:
        raise Rejected(use.obstacle)
    reasons = []
    for whole in itertools.islice(guesses.completions(use), _MOST_TRIES):
        try:
            operator, [case] = planned(draft_of("trial", [whole], precision))
            [found] = references(runner, operator, [case])
            if isinstance(found, Outcome):
                raise Rejected(paddles_words(Rejected(found.message)))
            _check(whole, found[1], is_guess=_is_open(use))
            return Accepted(whole, use.function in _UNSET or is_random(runner, found[0]))
        except (Rejected, Failure) as rejected:
            reasons.append(str(rejected))
    guessed = (
        "no guess at its dynamic sizes and fed numbers is valid. To the first, " if _is_open(use) else ""
    )
    raise Rejected(guessed + reasons[0])


def planned(draft: Draft) -> tuple[Operator, Sequence[Case]]:
    try:
        return draft.planned()
    except SpecError as error:
        raise Rejected(f"a spec cannot hold it: {error.problems[0].message}") from error


def _is_open(use: Use) -> bool:
    fed = [attr.values.opt for attr in use.attrs.values() if attr.form is not Form.LITERAL]
    has_number = any(value is None or (isinstance(value, list) and None in value) for value in fed)
    return has_number or any(UNKNOWN in tensor.shapes.opt for tensor in use.tensors())


def _check(use: Use, reference: Reference, is_guess: bool) -> None:
    """A binding may take its arguments in another way than it declares, and a guess may make no sense."""
    # A legacy op's attributes change when it is translated.
    for name, value in () if use.call.startswith("legacy.") else reference.op.attrs.items():
        given = use.attrs[name].values.opt if name in use.attrs and name != "place" else None
        if given is not None and repr(shortest(given)) != repr(shortest(value)):
            raise Rejected(f"Paddle's function turns {name} = {given!r:.40} into {value!r:.40}")
    for first, *_ in reference.outputs:
        declared = [UNKNOWN] * first.ndim if use.result is None else use.result
        fits = len(declared) == first.ndim and all(
            wanted == size or (wanted == UNKNOWN and size > 0)
            for wanted, size in zip(declared, first.shape, strict=True)
        )
        if is_guess and not fits:
            raise Rejected(f"the result has the shape {list(first.shape)}, where the model has {declared}")
