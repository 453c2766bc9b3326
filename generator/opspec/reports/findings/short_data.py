"""Data that repeats a few values, so that a script can hold a large tensor in a few lines."""

from dataclasses import replace

import numpy as np

from opspec.core import python_source as layout
from opspec.core.arrays import Array, Feed
from opspec.core.operator import Operator
from opspec.graph.cases.program import CaseProgram, tensor_name

# This is a prime, so that the rows of a tensor mostly still differ.
_PERIOD = 11


def with_short_data(operator: Operator, program: CaseProgram) -> CaseProgram:
    """Only floats change, and not those that must be distinct or in order."""
    free = {
        tensor_name(program.case, name, item)
        for name, item, tensor in program.case.tensors()
        if tensor.dtype.is_float and not (operator.inputs[name].distinct or operator.inputs[name].ascending)
    }

    def changed(feed: Feed) -> Feed:
        return {name: _repeating(values) if name in free else values for name, values in feed.items()}

    return replace(program, feeds=list(map(changed, program.feeds)), parameters=changed(program.parameters))


def as_source(values: Array) -> layout.Code:
    if values.size > 2 * _PERIOD and values.tobytes() == _repeating(values).tobytes():
        return layout.call("np.resize", layout.array(values.ravel()[:_PERIOD]), list(values.shape))
    return layout.array(values)


def _repeating(values: Array) -> Array:
    return np.resize(values.ravel()[:_PERIOD], values.shape) if values.size > 2 * _PERIOD else values
