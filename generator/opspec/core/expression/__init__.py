"""The expressions of a spec: a small part of Python with no side effects and a bounded cost."""

from opspec.core.expression.compiler import charged_to, evaluate, names, substitute, value_of
from opspec.core.expression.functions import ExpressionError, located

__all__ = ["ExpressionError", "charged_to", "evaluate", "located", "names", "substitute", "value_of"]
