"""`--format pir-test`: `TensorRTBaseTest` classes, for test/tensorrt in Paddle's tree."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.core.call import Call
from opspec.core.case import Case, Moving, Tensor, at
from opspec.core.dtypes import DType
from opspec.core.operator import Operator
from opspec.core.outcome import Failure
from opspec.core.python_source import Code, Name, call, numbers
from opspec.core.rule import Rule
from opspec.core.terms import FED_FORMS, Comparison, Form, Mode
from opspec.graph.cases import data
from opspec.graph.cases.arguments import Arguments
from opspec.graph.cases.program import CaseProgram, tensor_name
from opspec.spec.model import Spec
from opspec.suites.export.harness import Harness, LeftOut, SpecExport, held, sizes
from opspec.suites.export.names import short
from opspec.suites.export.samples import helpers, samples
from opspec.workers.runner import REFERENCE

_FUSED_BY = {"pd_op.conv2d": "conv2d_add_fuse_pass"}
_UNCHECKED = {
    Comparison.SHAPE: "it compares values, but the spec compares only shapes",
    Comparison.UNORDERED: "it compares values in order, but the spec allows any order",
    Comparison.STEPS: "it allows no value to fall on the other side of a step",
}


@dataclass(frozen=True)
class Api:
    """A function that makes the spec's call. The harness passes `api_args` by position."""

    parameters: tuple[Code, ...]
    result: Code


@dataclass(frozen=True)
class PirTest:
    id: str
    pir: str
    api: Api
    # What `setUp` assigns, besides the function and the op.
    settings: dict[str, Any]
    # The pass that would replace the op before the harness checks it.
    fusing_pass: str | None = None
    # Whether the harness must fold constants, as Paddle's driver does.
    folds: bool = False
    declined: Rule | None = None
    skipped: Rule | None = None
    # The arguments of `check_trt_result`, if there are values to compare.
    check: dict[str, Any] | None = None


def _test(export: SpecExport, planned: Case) -> PirTest:
    operator = export.operator
    check_is_function(operator)
    program, outputs = _runnable(export, planned)
    case, rule = program.case, export.rule(program.case)
    if case.inputs != planned.inputs or case.attrs != planned.attrs:
        export.lose("part of the profile of ", "the harness can change only axis 0 of a tensor")
    declined = rule if rule and rule.teller else None
    atol, rtol, _ = operator.tolerance_for(export.target, case.precision)
    check = None if declined else {"rtol": rtol, "atol": atol, "precision_mode": case.precision}
    if check and (comparison := operator.comparison(case)) is not Comparison.VALUES:
        check = None
        export.lose("check_trt_result of ", _UNCHECKED[comparison])
    arguments = samples(operator, program) | values(case)
    settings = {
        "api_args": arguments,
        "program_config": {"feed_list": list(map(short, program.feeds[0]))},
        **_profile(operator, program),
    }
    api = Api(tuple(map(Code, arguments)), result(FromParameters(program, Name("paddle")), outputs))
    skipped = None if declined else rule
    # With nothing fed, folding would remove the op itself.
    folds = bool(program.feeds[0]) and any(attr.form is Form.CONSTANT for attr in case.attrs.values())
    fusing_pass = _FUSED_BY.get(program.pir)
    return PirTest(case.id, program.pir, api, settings, fusing_pass, folds, declined, skipped, check)


def check_is_function(operator: Operator) -> None:
    if Call.parse(operator.call).legacy:
        raise LeftOut("a legacy op has no Python function for the harness to call")
    if Call.parse(operator.call).custom_ops:
        raise LeftOut("the harness loads no custom op")


def _runnable(export: SpecExport, case: Case) -> tuple[CaseProgram, int]:
    """Return as much of the case as the harness can move and Paddle runs, and its number of outputs."""
    if moving := _movable(case):
        with contextlib.suppress(Failure, LeftOut):
            return _tried(export, held(case, moving))
    return _tried(export, replace(held(case), mode=Mode.STATIC))


def _movable(case: Case) -> list[Tensor]:
    """Return the tensors whose axis 0 is a dim that no later axis shares."""
    tensors = [tensor for _, _, tensor in case.tensors()]
    later = {sizes(tensor, axis) for tensor in tensors for axis in range(1, len(tensor.declared))}
    return [tensor for tensor in tensors if tensor.declared[:1] == [-1] and sizes(tensor, 0) not in later]


def _tried(export: SpecExport, case: Case) -> tuple[CaseProgram, int]:
    """Run what the harness will: opt, and then min and max, only to collect their shapes."""
    export.rule(case)
    program = data.program(export.operator, case)
    feeds = [program.feeds[0]]
    if moving := _moving(case):
        feeds += [
            feeds[0]
            | _extreme_integers(program, extreme)
            | {name: np.full(at(shape, point), _filler(program, name)) for name, shape in moving.items()}
            for point, extreme in [("min", np.min), ("min", np.max), ("max", np.max)]
        ]
    return program, len(export.run(replace(program, feeds=feeds)).outputs[0])


def _extreme_integers(program: CaseProgram, extreme: Callable[[Array], Any]) -> dict[str, Array]:
    """A test draws its own indices, so both ends of their range must be valid while another tensor moves."""
    inputs = {tensor_name(program.case, name, item) for name, item, _ in program.case.tensors()}
    return {
        name: np.full_like(values, extreme(values))
        for name, values in program.feeds[0].items()
        if name in inputs and values.dtype.kind == "i" and values.size
    }


def _moving(case: Case) -> dict[str, Moving]:
    return {
        tensor_name(case, name, item): tensor.shape
        for name, item, tensor in case.tensors()
        if isinstance(tensor.shape, Moving)
    }


def _filler(program: CaseProgram, name: str) -> Array:
    """Return a value that is valid even at min, as an index must be."""
    return np.resize(program.feed_at("min")[name], ())


def _profile(operator: Operator, program: CaseProgram) -> dict[str, Any]:
    """A tensor that has no entry here is static."""
    if not (moving := _moving(program.case)):
        return {}
    settings: dict[str, Any] = {
        f"{point}_shape": {short(name): at(shape, point) for name, shape in moving.items()}
        for point in ("min", "opt", "max")
    }
    # By itself the harness draws from a normal distribution, whatever the input is.
    if any(drawn.range or drawn.where for drawn in operator.inputs.values()):
        fillers = {short(name): _filler(program, name) for name in moving}
        settings["dynamic_shape_data"] = {
            name: call("lambda s: np.full", Code("s"), numbers(value), str(value.dtype))
            for name, value in fillers.items()
        }
    return settings


def values(case: Case) -> dict[str, Any]:
    """Return the values of the attrs that are not fed."""
    values = {name: attr.value for name, attr in case.attrs.items() if attr.form not in FED_FORMS}
    return values | {
        f"{name}_rest": attr.value[1:] for name, attr in case.attrs.items() if attr.form is Form.ITEMS
    }


class FromParameters(Arguments):
    """Each argument comes from a parameter of the test's function.

    So does each tensor of a list: the harness would move or feed a list only as a whole.
    """

    def fed(self, name: str, dims: list[int], dtype: str) -> Code:
        return Code(short(name))

    def weight(self, name: str, tensor: Tensor) -> Code:
        return call("parameter", Code(short(name)))

    def literal(self, name: str, value: Any) -> Code:
        return Code(short(name))

    def rest(self, name: str, value: list[Any]) -> list[Code]:
        return [Code(f"*{short(name)}_rest")]


def result(arguments: FromParameters, outputs: int) -> Code:
    made_by = arguments.program.call
    made: Code = arguments.passed_to(Name(made_by.function))
    if made_by.kept:
        made = made.within(after=f"[:{made_by.kept}]")
    # If this were a list, the harness would compare only the first tensor.
    return call("tuple", made) if outputs > 1 else made


def _names(spec: Spec, tests: list[PirTest]) -> dict[str, Any]:
    apis = dict.fromkeys(test.api for test in tests)
    return {
        "apis": {
            api: f"{spec.op}_api_{number}" if len(apis) > 1 else f"{spec.op}_api"
            for number, api in enumerate(apis, 1)
        },
        "helpers": {name for test in tests for name in helpers(test.settings)},
        "has_weights": any("parameter(" in str(api.result) for api in apis),
    }


HARNESS = Harness(
    target="paddle-trt",
    checker=REFERENCE,
    template="pir_test.py.j2",
    file_name="test_converter_{op}_generated.py",
    unfillable=(DType.UINT8, DType.INT16),
    test=_test,
    names=_names,
)
files = HARNESS.files
