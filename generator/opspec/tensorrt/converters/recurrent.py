"""Recurrent networks, with a loop over time for each layer and direction."""

import functools
from collections.abc import Callable

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.activation import activate
from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.loop import Loop
from opspec.tensorrt.converters.helpers.value import Value, concat
from opspec.tensorrt.converters.linalg import matmul

# A cell takes the projections of the input and of the hidden state, and the states. It gives the next states.
Cell = Callable[[Value, Value, list[Value]], list[Value]]


def _gates(x: Value, count: int) -> list[Value]:
    size = x.size(1) // count
    return [x.narrow(1, size * index, size) for index in range(count)]


def _sigmoid(x: Value) -> Value:
    return activate(x, "SIGMOID")


def _lstm(given: Value, recalled: Value, states: list[Value]) -> list[Value]:
    admit, retain, candidate, emit = _gates(given + recalled, 4)
    memory = _sigmoid(retain) * states[1] + _sigmoid(admit) * activate(candidate, "TANH")
    return [_sigmoid(emit) * activate(memory, "TANH"), memory]


def _gru(given: Value, recalled: Value, states: list[Value]) -> list[Value]:
    new, old = _gates(given, 3), _gates(recalled, 3)
    reset, retain = _sigmoid(new[0] + old[0]), _sigmoid(new[1] + old[1])
    return [retain * states[0] + (1 - retain) * activate(new[2] + reset * old[2], "TANH")]


def _simple(kind: str, given: Value, recalled: Value, states: list[Value]) -> list[Value]:
    return [activate(given + recalled, kind)]


_CELLS: dict[str, Cell] = {
    "LSTM": _lstm,
    "GRU": _gru,
    "RNN_TANH": functools.partial(_simple, "TANH"),
    "RNN_RELU": functools.partial(_simple, "RELU"),
}


@defines("rnn")
def rnn(
    x: Value,
    pre_state: list[Value],
    weight_list: list[Value],
    sequence_length: Value | None,
    is_bidirec: bool,
    num_layers: int,
    mode: str,
    dropout_prob: float,
    is_test: bool,
) -> list[Value | list[Value] | None]:
    if dropout_prob and not is_test:
        raise Unsupported("dropout between the layers is for training")
    steps, batch, _ = x.sizes
    live = None
    if sequence_length is not None:
        live = indices(x, steps).reshape([steps, 1, 1]) < sequence_length.cast("int64").reshape([1, batch, 1])
    # All the matrices come first and then all the biases, two of each for a layer's direction.
    weights = [weight.in_float32() for weight in weight_list]
    matrices, biases = weights[: len(weights) // 2], weights[len(weights) // 2 :]
    directions = 2 if is_bidirec else 1
    sequence, finals = x.in_float32(), []
    for layer in range(num_layers):
        outputs = []
        for direction in range(directions):
            at = layer * directions + direction
            given = matmul(sequence, matrices[2 * at], transpose_y=True) + biases[2 * at]
            first = [state.in_float32().take(at) for state in pre_state]
            output, last = _run(
                _CELLS[mode], given, matrices[2 * at + 1], biases[2 * at + 1], first, live, direction == 1
            )
            outputs.append(output)
            finals.append(last)
        sequence = concat(outputs, 2)
    states = [
        concat([state.raised(3) for state in kind], 0).cast(x.dtype) for kind in zip(*finals, strict=True)
    ]
    return [sequence.cast(x.dtype), None, states]


def _run(
    cell: Cell,
    given: Value,
    matrix: Value,
    bias: Value,
    first: list[Value],
    live: Value | None,
    reverse: bool,
) -> tuple[Value, list[Value]]:
    """Return the hidden state at each step, and the last states.

    Past the end of a sequence, its states stand still and its output is zero.
    """
    loop = Loop(given.shape.take(0))
    states = [loop.carry(state) for state in first]
    recalled = matmul(states[0], matrix, transpose_y=True) + bias
    following = cell(loop.each(given, reverse=reverse), recalled, states)
    running = None if live is None else loop.each(live, reverse=reverse)
    for state, new in zip(states, following, strict=True):
        loop.update(state, new if running is None else running.where(new, state))
    output = loop.stacked(following[0], reverse=reverse)
    return output if live is None else live.where(output, 0), [loop.last(state) for state in states]
