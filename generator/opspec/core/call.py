"""A spec's `call`: which Paddle function makes the op, and how it takes its arguments."""

from __future__ import annotations

import functools
import re
from dataclasses import dataclass

from opspec.core.chain import FUNCTION, Chain, is_chain
from opspec.core.errors import OpspecError
from opspec.core.terms import CUSTOM_OP

_NAME = r"[A-Za-z_]\w*"
_NAMESPACES = (
    r"(?:incubate\.)?nn\.functional|tensor(?:\.[a-z]\w*)?|linalg|fft|signal|geometric|vision\.ops|_C_ops"
)
_KEPT = r"(?:\[:([1-9]\d?)\])?"
_FUNCTION = rf"paddle\.(?:(?:{_NAMESPACES})\.)?[a-z]\w*|{re.escape(CUSTOM_OP)}{_NAME}"
_PADDLE = re.compile(rf"({_FUNCTION})(?:\((.*)\){_KEPT})?", re.ASCII | re.DOTALL)
_LEGACY = re.compile(rf"legacy\.(\w+)\((.*)\)\s*->\s*(\w+(?:\s*,\s*\w+)*)\s*{_KEPT}", re.ASCII | re.DOTALL)
# These ops touch files, the network or other code.
_NOT_ARITHMETIC = re.compile(
    r"(^|_)(save|load|file|py_func|pylayer|print|run_program|send|recv|listen|nccl\w*|comm|engine)(_|$)|^c_"
)


@dataclass(frozen=True)
class Call:
    function: str
    # The arguments in order, for a function that takes no keywords.
    positional: tuple[str, ...] | None = None
    # A legacy op's (slot, argument) pairs, and its output slots.
    slots: tuple[tuple[str, str], ...] = ()
    outputs: tuple[str, ...] = ()
    # How many of the tensors that it returns are compared, if not all.
    kept: int | None = None
    # If there are several calls, `function` is the name of the function that this defines.
    chain: Chain | None = None

    @property
    def legacy(self) -> bool:
        return bool(self.outputs)

    @property
    def is_raw(self) -> bool:
        """Say whether it is the op's own binding, which returns results that a public function drops."""
        return self.function.startswith("paddle._C_ops.")

    @property
    def custom_ops(self) -> list[str]:
        return [
            f for f in (self.chain.functions if self.chain else [self.function]) if f.startswith(CUSTOM_OP)
        ]

    @property
    def arguments(self) -> tuple[str, ...] | None:
        """Return the names that the call spells out, or None if it passes every argument by keyword."""
        return tuple(name for _, name in self.slots) if self.legacy else self.positional

    @staticmethod
    @functools.lru_cache(maxsize=256)
    def parse(text: str, tensors: frozenset[str] = frozenset()) -> Call:
        """A chain that is to be run needs `tensors`: the arguments that are no Python values."""
        if is_chain(text):
            chain = Chain.parse(text, tensors)
            for function in chain.functions:
                Call.parse(function)
            return Call(FUNCTION, chain.arguments, chain=chain)
        if match := _LEGACY.fullmatch(text.strip()):
            pairs = [pair.split("=") for pair in _words(match[2], rf"{_NAME}\s*=\s*{_NAME}", "Slot=name")]
            slots = tuple((slot.strip(), name.strip()) for slot, name in pairs)
            outputs = _words(match[3], _NAME, "a slot")
            call = Call(match[1], slots=slots, outputs=outputs, kept=int(match[4]) if match[4] else None)
        elif match := _PADDLE.fullmatch(text.strip()):
            positional = None if match[2] is None else _words(match[2], _NAME, "an argument's name")
            call = Call(match[1], positional, kept=int(match[3]) if match[3] else None)
            if call.kept and not (call.is_raw or call.custom_ops):
                raise OpspecError(
                    f"only a legacy op, a custom op or one of paddle._C_ops takes [:{call.kept}]"
                )
        else:
            raise OpspecError(
                f"{text!r} is not one of Paddle's ops; write paddle.split, paddle.nn.functional.relu, "
                "paddle._C_ops.slice(input, axes), legacy.scale(X=x, bias=bias) -> Out, or custom_op.NAME"
            )
        if not call.custom_ops and _NOT_ARITHMETIC.search(call.function.rpartition(".")[2]):
            raise OpspecError(
                f"{call.function} reaches outside the program; a call must only compute tensors"
            )
        return call


def _words(text: str, pattern: str, wanted: str) -> tuple[str, ...]:
    words = tuple(word.strip() for word in text.split(",") if word.strip())
    for word in words:
        if not re.fullmatch(pattern, word, re.ASCII):
            raise OpspecError(f"{word!r} in the call must be {wanted}; give values under attrs")
    return words
