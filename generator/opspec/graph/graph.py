"""A graph: a Paddle program with its weights and its data. It is all that a target is given.

It may hold one case, a pack of cases or a saved model, and a target cannot tell which.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from opspec.core.arrays import Array, Feed, Outputs, as_feed, lod_of, tensor_names
from opspec.core.rewrite import Rewriting
from opspec.core.terms import ProgramFormat


class Profile(NamedTuple):
    """These three feeds give each input its smallest, its usual and its largest shape."""

    min: Feed
    opt: Feed
    max: Feed

    @staticmethod
    def of(feeds: Sequence[Feed]) -> Profile:
        """The first feed is opt, and the smallest and the largest are min and max."""
        by_size = sorted(feeds, key=lambda feed: sum(array.size for array in feed.values()))
        return Profile(by_size[0], feeds[0], by_size[-1])

    def holds(self, feed: Feed) -> bool:
        return all(
            low <= size <= high
            for name, array in feed.items()
            for low, size, high in zip(self.min[name].shape, array.shape, self.max[name].shape, strict=False)
        )


@dataclass(frozen=True, kw_only=True)
class ModelSettings:
    """How a saved model, or a part of one, is converted. Only the bundled targets may use this."""

    # Whether it is the whole model, which a converter cuts into subgraphs as it would for its users.
    whole: bool = False
    # Whether float32 is carried as float16.
    half: bool = False
    # Whether the runtime rewrites the converted model as it does by default.
    optimised: bool = False
    # Whether these ops have just built within the whole model, so that only their values are in question.
    has_built: bool = False
    # The names of the ops that must stay in Paddle, and of those that must stay in float32.
    kept_out: frozenset[str] = frozenset()
    kept_in_float32: frozenset[str] = frozenset()
    # The positions of the ops that stay in Paddle because they cannot be checked here.
    unchecked: frozenset[int] = frozenset()
    # The names of the passes that the runtime must not run.
    deleted_passes: frozenset[str] = frozenset()
    # A file that someone has already made of the whole model. It is run in place of a fresh conversion.
    converted: Path | None = None
    # The rewrites that its ops go through on their way to the target.
    rewriting: Rewriting = field(default_factory=Rewriting)


@dataclass(frozen=True, kw_only=True)
class Graph:
    """The methods import Paddle only when they are called, because `opspec.targets` exports this class."""

    # A paddle.static.Program with no fetch ops.
    program: Any
    format: ProgramFormat
    # The program's values that are compared, in order.
    outputs: Sequence[Any]
    weights: Mapping[str, Array]
    # There is one for each run point. The first is the profile's opt, and its min and max are here too.
    feeds: Sequence[Feed]
    profile: Profile
    # The float32 inputs and weights that the target must carry as float16. Their values are already rounded.
    float16: frozenset[str] = frozenset()
    # The PIR ops that must reach the converter, even if they could be folded into constants.
    must_convert: Sequence[Any] = ()

    # The fields below are not public.

    # A graph that comes from a saved model has these.
    settings: ModelSettings | None = None
    # The file that already holds this graph. Its weights lie beside it.
    saved: Path | None = None

    @property
    def input_names(self) -> list[str]:
        """A saved model has its inputs in this order."""
        return tensor_names(self.feeds[0])

    @functools.cached_property
    def scope(self) -> Any:
        """This is a Paddle scope that holds the weights."""
        from opspec.graph import executor

        return executor.scope_of(self.weights)

    def run_on_paddle(self) -> Outputs:
        from opspec.graph import executor

        return executor.run(self.program, self.format, self.outputs, self.feeds, self.scope)

    def save(self, folder: Path | str) -> Path:
        """Save with Paddle's defaults, and return the path of model.json or model.pdmodel."""
        from opspec.graph import files

        if self.saved:
            return files.link(self.saved, Path(folder))
        return files.save(self.program, self.format, self.input_names, self.outputs, self.scope, Path(folder))

    @staticmethod
    def load(model: Path | str, feeds: Sequence[Feed]) -> Graph:
        """Read a saved model. The first feed is opt, and the smallest and the largest are min and max."""
        from opspec.graph import files

        saved = files.load(Path(model))
        ordered = [
            {key: array for name in saved.input_names for key, array in _entries(feed, name).items()}
            for feed in feeds
        ]
        return Graph(
            program=saved.program,
            format=saved.format,
            outputs=saved.outputs,
            weights=saved.weights,
            feeds=ordered,
            profile=Profile.of(ordered),
        )


def _entries(feed: Feed, name: str) -> Feed:
    return {name: feed[name], **as_feed(name, lod_of(feed, name))}
