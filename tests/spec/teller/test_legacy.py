"""The `legacy-trt` table, held to the recorded verdicts of Paddle's own teller."""

import json
from pathlib import Path

import paddle
import pytest

from opspec import cli
from opspec.core.case import Attr, Case, Tensor, across
from opspec.graph import pir
from opspec.graph.cases import data
from opspec.graph.cases.build import build
from opspec.spec.files import BUNDLED
from opspec.spec.load import load
from opspec.spec.teller.table import Table, file_name

ROWS = [
    json.loads(line) for line in (Path(__file__).parent / "data/legacy-teller.jsonl").read_text().splitlines()
]
COUNTS = {"split": 213, "scale": 118, "unbind": 68, "embedding": 80, "logsigmoid": 36}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    out = tmp_path_factory.mktemp("generated")
    assert cli.main(["generate", *(str(BUNDLED / f"{op}.yaml") for op in COUNTS), "--out", str(out)]) == 0
    return Table.read(out / file_name("legacy-trt"))


def case_of(row):
    def tensor(dtype, shape):
        return Tensor(dtype, across([[12 * n if size < 0 else size for size in shape] for n in (2, 3, 1, 1)]))

    def attr(value, form):
        # paddle.split takes fed sections as a list that holds tensors.
        form = "items" if form == "feed" and isinstance(value, list) else form
        return Attr(
            value, form, None if form == "literal" else "float32" if isinstance(value, float) else "int32"
        )

    inputs = {name: tensor(**given) for name, given in row["inputs"].items()}
    attrs = {name: attr(value, row["forms"][name]) for name, value in row["attrs"].items()}
    return Case("recorded-0", row["mode"], "fp32", inputs, attrs, {"large": False, "lowest": -5})


def view_of(operator, row):
    """The row's op, as the teller sees it in a real PIR program."""
    given = row["inputs"].get("input")
    # PIR aborts on an unbind along a dynamic axis, so that axis is freed afterwards.
    late = row["op"] == "unbind" and given["shape"][row["attrs"]["axis"]] == -1
    first = {**row, "inputs": {"input": {**given, "shape": list(map(abs, given["shape"]))}}} if late else row
    built = build([data.program(operator, case_of(first))])
    if late:
        value = built.op(0).operand_source(0)
        value.set_type(paddle.base.libpaddle.pir.create_shaped_type(value.type(), given["shape"]))
    return pir.view(built.op(0))


@pytest.mark.parametrize("op", COUNTS)
def test_the_table_gives_every_recorded_verdict(table, op):
    spec = load(BUNDLED / f"{op}.yaml")
    rows = [row for row in ROWS if row["op"] == op]
    assert len(rows) == COUNTS[op]
    differing = []
    for row in rows:
        view = view_of(spec.operator, row)
        for name, given in row["inputs"].items():
            assert view.operands[name].shape == given["shape"]
        if (table.ops[view.name].refusal(view, row["mode"], "fp32") is None) != row["accepted"]:
            differing.append(row)
    assert differing == []


def test_no_verdict_goes_unchecked():
    assert len(ROWS) == sum(COUNTS.values()) == 515
