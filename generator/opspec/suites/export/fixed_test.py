"""`--format pir-test --fixed-since`: tests that hold a case exactly, so that each fails without the fix."""

from dataclasses import dataclass, field, replace
from typing import Any

from opspec.core.arrays import Feed
from opspec.core.case import Case
from opspec.core.python_source import Code, Name, array
from opspec.core.terms import Comparison
from opspec.graph.cases import data
from opspec.judge.compare import atol_of, precision_of
from opspec.suites.export import pir_test
from opspec.suites.export.harness import LeftOut, SpecExport
from opspec.suites.export.names import short


@dataclass(frozen=True)
class _Declaring(pir_test.FromParameters):
    # The shape that the program declares for each fed tensor.
    declared: dict[str, list[int]] = field(default_factory=dict)

    def fed(self, name: str, dims: list[int], dtype: str) -> Code:
        self.declared[short(name)] = list(dims)
        return super().fed(name, dims, dtype)


def _test(export: SpecExport, case: Case) -> pir_test.PirTest:
    operator = export.operator
    pir_test.check_is_function(operator)
    if export.rule(case):
        raise LeftOut("the marker or a rule keeps it from the converter, so its test could not fail")
    if (comparison := operator.comparison(case)) is Comparison.UNORDERED:
        raise LeftOut("the test compares values in order, but the spec allows any order")
    if comparison is Comparison.STEPS:
        raise LeftOut("the test allows no value to fall on the other side of a step")
    program = data.program(operator, case)
    if not program.feeds[0]:
        raise LeftOut("convert_to_trt needs a program with a fed input")
    expected = export.run(program).outputs
    atols, rtols = [], []
    for index, output in enumerate(expected[0]):
        tolerance = operator.tolerance_for(export.target, precision_of(case, output))
        atols.append(atol_of(program, expected, 0, index, tolerance))
        rtols.append(tolerance.rtol)
    arguments, others = (
        _Declaring(program, Name("paddle")),
        _written(program.parameters) | pir_test.values(case),
    )
    result = pir_test.result(arguments, len(expected[0]))
    settings = {
        "api_args": others,
        "declared": arguments.declared,
        "feeds": list(map(_written, program.feeds)),
        "profile": program.profile_points,
    }
    check: dict[str, Any] = {"rtol": rtols, "atol": atols} if comparison is Comparison.VALUES else {}
    api = pir_test.Api(tuple(map(Code, [*arguments.declared, *others])), result)
    return pir_test.PirTest(
        case.id, program.pir, api, settings, check=check | {"precision_mode": case.precision}
    )


def _written(arrays: Feed) -> dict[str, Code]:
    """One row takes fewer lines than many."""
    return {
        short(name): array(values.ravel()).within(
            after="" if values.ndim == 1 else f".reshape({list(values.shape)})"
        )
        for name, values in arrays.items()
    }


files = replace(pir_test.HARNESS, template="fixed_test.py.j2", test=_test).files
