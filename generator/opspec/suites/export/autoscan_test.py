"""`--format autoscan-test`: `TrtLayerAutoScanTest` classes, for test/ir/inference in Paddle's tree."""

from dataclasses import dataclass
from typing import Any

from opspec.core.case import Case
from opspec.core.dtypes import DType
from opspec.core.python_source import Code
from opspec.core.rule import Rule, RuleKind
from opspec.core.terms import Comparison, Mode, Precision
from opspec.graph.cases import data
from opspec.graph.cases.program import CaseProgram
from opspec.spec.model import Spec
from opspec.suites.export.harness import Harness, LeftOut, SpecExport, held
from opspec.suites.export.names import short
from opspec.suites.export.samples import helpers, samples
from opspec.workers.service import Launch

_PRECISIONS = {Precision.FP32: "Float32", Precision.FP16: "Half"}


@dataclass(frozen=True)
class AutoscanTest:
    id: str
    # Its entry in the file's list of cases.
    entry: dict[str, Any]
    declined: Rule | None
    skipped: Rule | None


def _test(export: SpecExport, case: Case) -> AutoscanTest:
    if export.operator.comparison(case) is not Comparison.VALUES:
        raise LeftOut("the harness compares values, but the spec does not compare them in order")
    # The harness declares every tensor with the sizes of its data, so the teller sees no dynamic axis.
    rule = export.rule(held(case))
    declined = rule if rule and rule.teller else None
    program = data.program(export.operator, case)
    ops, outputs = export.run(program)
    tensors = {name: value.within("lambda: ") for name, value in samples(export.operator, program).items()}
    entry = {
        "id": case.id,
        "ops": ops,
        "inputs": {name: tensors[name] for name in map(short, program.feeds[0])},
        "weights": {name: tensors[name] for name in map(short, program.parameters)},
        "outputs": outputs,
        **(_profile(program) if case.mode is Mode.DYNAMIC else {}),
        "precision": Code(f"paddle_infer.PrecisionType.{_PRECISIONS[case.precision]}"),
        "tolerance": tuple(map(float, export.operator.tolerance_for(export.target, case.precision)[:2])),
    }
    if export.target not in export.spec.targets:
        export.lose("the node counts of ", f"the spec does not name {export.target}, whose teller gives them")
    elif len(ops) > 1:
        export.lose(
            "the node counts of ", "the call makes several legacy ops, but the teller describes only one"
        )
    else:
        # The harness counts engines and other ops. Each feed and each fetch is one op.
        others = len(program.feeds[0]) + len(outputs)
        entry["nodes_num"] = (0, others + 1) if declined else (1, others)
    return AutoscanTest(case.id, entry, declined, None if declined else rule)


def _profile(program: CaseProgram) -> dict[str, Any]:
    return {
        f"{point}_shape": {short(name): list(array.shape) for name, array in program.feed_at(point).items()}
        for point in ("min", "opt", "max")
    }


def _names(spec: Spec, tests: list[AutoscanTest]) -> dict[str, Any]:
    skips: dict[tuple[str, str], list[str]] = {}
    for test in tests:
        if rule := test.skipped:
            # The harness knows no other reasons, so a fault counts as work that is still to be done.
            reason = "TRT_NOT_SUPPORT" if rule.kind is RuleKind.NOT_SUPPORTED else "TRT_NOT_IMPLEMENTED"
            skips.setdefault((reason, rule.reason), []).append(test.id)
    return {"skips": skips, "helpers": {name for test in tests for name in helpers(test.entry)}}


files = Harness(
    target="legacy-trt",
    checker=Launch("opspec.suites.export.legacy_ops:LegacyOps"),
    template="autoscan_test.py.j2",
    file_name="test_trt_convert_{op}_generated.py",
    unfillable=(DType.BOOL, DType.INT8, DType.UINT8, DType.INT16, DType.INT64),
    test=_test,
    names=_names,
).files
