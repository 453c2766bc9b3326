"""What `verify` has found, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from opspec.core.outcome import Failure, Stage
from opspec.core.registry.info import OptionValue
from opspec.core.rewrite import Rewrite
from opspec.core.rule import Rule
from opspec.core.terms import Precision, Term
from opspec.graph.saved.nodes import Model
from opspec.models.survey.survey import Survey
from opspec.models.verify.checker import Problem
from opspec.models.verify.mismatch import Mismatch
from opspec.targets import About


class ModelVerdict(Term):
    AGREES = "agrees"
    DIFFERS = "differs"
    DOES_NOT_CONVERT = "does not convert"
    INCONCLUSIVE = "inconclusive"


class Doubt(Term):
    """Why a model in which nothing wrong was found still cannot be said to agree."""

    TIME = "time"
    # No output shows what the target computes.
    BLANK = "blank"
    # What is allowed for rounding is so much that one number would pass for each output.
    ROUNDING = "rounding"
    # It cannot be converted without what this TensorRT lacks.
    LIBRARY = "library"


@dataclass(frozen=True)
class Blame:
    op: int
    problem: Problem
    # If the op is right alone, these are the other ops of the smallest part that shows the fault.
    together_with: Sequence[int] = ()
    # The dtype and the shape of each tensor that it reads, at the run point of the problem.
    inputs: Sequence[str] = ()
    known_fault: Rule | None = None
    # The known faults that depend on something which the graph does not show.
    possible_faults: Sequence[Rule] = ()
    # The runtime's passes without which these ops are right.
    passes: Sequence[str] = ()

    @property
    def ops(self) -> list[int]:
        return sorted([self.op, *self.together_with])


@dataclass(frozen=True)
class Cure:
    """With this rewrite of one of its ops, what is blamed was run again and is right."""

    blame: Blame
    op: int
    rewrite: Rewrite


class Way(Term):
    KEEP_IN_FLOAT32 = "keep in float32"
    KEEP_OUT = "keep out"
    DELETE_PASSES = "delete passes"
    OPTIONS = "options"


@dataclass(frozen=True)
class Remedy:
    way: Way
    # These are the names of ops or of passes, or options as KEY=VALUE.
    names: tuple[str, ...]
    # Whether it is a setting of Paddle's own driver.
    is_paddles: bool = False
    options: Mapping[str, OptionValue] = field(default_factory=dict)


@dataclass(frozen=True)
class SavedSpec:
    path: Path
    cases: int
    # The ids of the cases that fail on the target.
    failing: Sequence[str]


@dataclass(frozen=True)
class SavedSpecs:
    folder: Path
    specs: Sequence[SavedSpec]
    # For each name of a guilty op that lacks a case, why that is.
    left_out: Mapping[str, str]
    # The options of pytest that choose the same target.
    options: str


@dataclass(frozen=True)
class Against:
    """A file that someone has already made of the model. The verdict is then on that file."""

    file: Path
    # The verdict on a fresh conversion, which is made only if the file is bad. Any blame is for that one.
    fresh: ModelVerdict | None = None


@dataclass(frozen=True, kw_only=True)
class Verification:
    model: Model
    target: str
    # The options that the converter picked by itself for this model.
    picked: Mapping[str, object] = field(default_factory=dict)
    about: About
    precision: Precision
    against: Against | None = None
    # The names of the ops that the user keeps out of the target.
    kept_out: frozenset[str] = frozenset()
    # The name of each run point, and the shapes of its inputs.
    points: Mapping[str, Mapping[str, tuple[int, ...]]]
    # It is None for a target that must take every op.
    survey: Survey | None = None
    on_target: frozenset[int]
    subgraphs: Sequence[Sequence[int]] = ()
    # What is wrong with the whole model, the largest error in its outputs, and the limit on that.
    whole: Problem | None = None
    error: float | None = None
    limit: float
    # How many times as wide that limit was made for rounding.
    whole_widened: float | None = None
    # The runtime's default options, if the whole model is wrong only under them.
    only_under: str | None = None
    doubt: Doubt | None
    # The time limit, if it stopped something.
    reached_limit: float | None = None
    blamed: Sequence[Blame] = ()
    ties: Mapping[int, Mismatch] = field(default_factory=dict)
    # Why each of these ops was not judged alone.
    unjudged: Mapping[int, str] = field(default_factory=dict)
    # The error of each op that was judged alone.
    errors: Mapping[int, float] = field(default_factory=dict)
    # For each op that needed it, how many times as wide its limit was made for rounding.
    widened: Mapping[int, float] = field(default_factory=dict)
    cures: Sequence[Cure] = ()
    remedy: Remedy | None = None
    saved: SavedSpecs | None = None
    notes: Sequence[str] = ()

    @property
    def verdict(self) -> ModelVerdict:
        problems = [self.whole] if self.whole else [blame.problem for blame in self.blamed]
        if any(isinstance(problem, Failure) and problem.stage is not Stage.MISMATCH for problem in problems):
            return ModelVerdict.DOES_NOT_CONVERT
        if problems:
            return ModelVerdict.DIFFERS
        return ModelVerdict.INCONCLUSIVE if self.doubt else ModelVerdict.AGREES

    @property
    def in_paddle(self) -> list[int]:
        """An op on weights alone is left out, since it is computed only once."""
        return [
            op for op in self.model.ops if op not in self.on_target and not self.model.nodes[op].from_weights
        ]
