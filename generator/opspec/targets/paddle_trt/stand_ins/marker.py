"""The stand-in for Paddle's marker pass. It marks the ops that the teller table admits."""

import functools
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from opspec.core.registry.variant import Variant
from opspec.core.terms import Mode
from opspec.graph import pir
from opspec.spec import files, known
from opspec.spec.teller.entries import table_for
from opspec.spec.teller.table import Table
from opspec.targets.paddle_trt.config import MARK


class Marker:
    """It admits nothing until it is told about the checkout."""

    def __init__(self, variant: Variant, folders: Sequence[Path] = (files.BUNDLED,)) -> None:
        self.variant, self._folders = variant, folders
        self._converters: Collection[str] = ()
        # The ops whose converters the release lacks.
        self._new: Collection[str] = ()
        self.release: str | None = None
        self.table = functools.cache(self._table)

    def follow(self, version: str, converters: Collection[str]) -> None:
        """Take the teller rules of the release that is nearest to a checkout."""
        self._converters = converters
        if file := known.applying(self._folders[0], self.variant.name, version, converters):
            self.release, self._new = file.release, set(converters).difference(file.converters or converters)

    def mark(self, program: Any) -> None:
        """An op keeps its first mark, because the rules are written for ops whose operands are not folded."""
        ops = program.global_block().ops
        dynamic = any(-1 in op.result(0).shape for op in ops if op.name() == "pd_op.data")
        for op in ops:
            if op.name() in self._converters and not op.has_attr(MARK):
                op.set_bool_attr(MARK, self._admits(op, Mode.DYNAMIC if dynamic else Mode.STATIC))

    def _admits(self, op: Any, mode: Mode) -> bool:
        """An op that has a new converter, or a converter and no spec, is admitted."""
        table = self.table(op.name())
        if op.name() in self._new or op.name() not in table.ops or not table.ops[op.name()].predicates:
            return True
        return table.ops[op.name()].refusal(pir.view(op), mode, self.variant.precisions[0]) is None

    def _table(self, op: str) -> Table:
        return table_for([op], self.variant, self.release, self._folders)


def is_marked(op: Any) -> bool:
    return bool(op.has_attr(MARK) and op.attrs()[MARK])
