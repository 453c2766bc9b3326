"""A rewrite says what may stand for an op. It is plain data, so a worker of any interpreter can take it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from opspec.core.terms import ProgramFormat


@dataclass(frozen=True, kw_only=True)
class Edit:
    """A change to how an op is written in a saved file. What the op computes stays the same."""

    format: ProgramFormat
    # In a .json, these attributes are written as floats and not as doubles.
    floats: Sequence[str] = ()
    # In a .pdmodel, the op gets these attributes, each from an expression, these outputs, and this type.
    attrs: Mapping[str, str] = field(default_factory=dict)
    outputs: Sequence[str] = ()
    type: str | None = None


@dataclass(frozen=True, kw_only=True)
class Rewrite:
    """It has a chain or an edit, or else it folds the op into a weight."""

    id: str
    # What it does, in a sentence.
    does: str
    # With no ops, it is for every op.
    ops: Sequence[str] = ()
    # A pattern: for some operands, the ops of which one must make it.
    made_by: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # All of these must hold. They are tried in order.
    when: Sequence[str] = ()
    # An expression over a target's options, if its new ops cannot be converted with all of them.
    options: str | None = None
    let: Mapping[str, str] = field(default_factory=dict)
    chain: str | None = None
    edit: Edit | None = None
    # Folding looks through these ops, which read only the shapes of their operands.
    reading_shapes: Sequence[str] = ()
    # Its file and line.
    source: str

    def is_for(self, op: str) -> bool:
        """An op that works in place has the rewrites of its twin."""
        return not self.ops or op in self.ops or op.removesuffix("_") in self.ops


@dataclass(frozen=True, kw_only=True)
class Rewriting:
    """Which rewrites each op of a program is offered. It takes the first whose condition it meets."""

    at: Mapping[int, Sequence[Rewrite]] = field(default_factory=dict)
    # These are for the ops whose positions are not in `at`.
    elsewhere: Sequence[Rewrite] = ()
    # These are for the ops that a rewrite has made or edited, since they may meet faults of their own.
    then: Sequence[Rewrite] = ()

    def offered(self, position: int, is_rewritten: bool) -> Sequence[Rewrite]:
        if position in self.at and not is_rewritten:
            return self.at[position]
        # An edit comes last, because it would be lost if a chain then took the op's place.
        return sorted(self.then if is_rewritten else self.elsewhere, key=lambda rewrite: bool(rewrite.edit))

    def touches(self, positions: Sequence[int]) -> bool:
        return bool(self.elsewhere) or any(position in self.at for position in positions)


@dataclass(frozen=True)
class Change:
    """A rewrite was applied to the op at a position, or to an op that had taken its place."""

    position: int
    rewrite: str
    # If the rewrite raised, the op has stayed as it was.
    error: str | None = None
