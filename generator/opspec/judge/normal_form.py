"""Where a case has several right results, each is brought into one form before it is compared."""

from collections.abc import Sequence

from opspec.core.arrays import Array
from opspec.core.operator import Operator
from opspec.core.terms import Neighbours
from opspec.graph.cases import neighbours
from opspec.graph.cases.program import CaseProgram, tensor_name
from opspec.judge.elements import first_equal, in_order


def normal_form(
    operator: Operator, program: CaseProgram, run_point: int, outputs: Sequence[Array]
) -> Sequence[Array]:
    case, arrays = program.case, list(outputs)
    for index in index_outputs(operator, program, len(arrays)):
        arrays[index] = first_equal(arrays[index], indexed(operator, program, run_point), operator.axis(case))
    return in_order(arrays, operator.unordered_axis(case))


def index_outputs(operator: Operator, program: CaseProgram, count: int) -> list[int]:
    """Return which of the program's outputs may hold any index of an equal value."""
    own = count - neighbours.second_readers(program.case)
    ends = [own // 2, own] if program.case.stress.neighbours is Neighbours.TWICE else [own]
    return [end - 1 for end in ends if end > 0 and operator.indices_of]


def indexed(operator: Operator, program: CaseProgram, run_point: int) -> Array:
    """Return an array that has its ties where the input of the op has."""
    fed = program.feeds[run_point][tensor_name(program.case, str(operator.indices_of))]
    return fed.T if program.case.stress.neighbours is Neighbours.TRANSPOSE_BEFORE else fed
