"""TensorRT's loops, on `Value`s."""

from typing import Any

from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.library import trt


class Loop:
    """Whatever depends on `each` or `carry` is computed again on every trip."""

    def __init__(self, trips: Value, may_unroll: bool = True) -> None:
        self._trips = trips.reshape([])
        self._loop = trips.network.add_loop()
        self._recurrences: dict[Value, Any] = {}
        if may_unroll:
            self._loop.add_trip_limit(self._trips.tensor, trt.TripLimit.COUNT)
        else:
            left = self.carry(self._trips)
            self.update(left, left - 1)
            self._loop.add_trip_limit((left > 0).tensor, trt.TripLimit.WHILE)

    def each(self, x: Value, axis: int = 0, reverse: bool = False) -> Value:
        """Return this trip's slice of an axis."""
        return x.out(self._loop.add_iterator(x.tensor, axis, reverse))

    def carry(self, first: Value) -> Value:
        """Return a variable, which must then be given to `update`."""
        layer = self._loop.add_recurrence(first.tensor)
        variable = first.out(layer)
        self._recurrences[variable] = layer
        return variable

    def update(self, variable: Value, following: Value) -> None:
        self._recurrences[variable].set_input(1, following.tensor)

    def last(self, variable: Value) -> Value:
        return variable.out(self._loop.add_loop_output(variable.tensor, trt.LoopOutput.LAST_VALUE))

    def stacked(self, x: Value, axis: int = 0, reverse: bool = False) -> Value:
        """Return the values of all trips, along a new axis."""
        order = trt.LoopOutput.REVERSE if reverse else trt.LoopOutput.CONCATENATE
        layer = self._loop.add_loop_output(x.tensor, order, axis)
        layer.set_input(1, self._trips.tensor)
        return x.out(layer)
