"""The conformance check can fail. The check itself needs an environment of its own."""

import importlib
from types import SimpleNamespace

import pytest

TABLE = {"matching": 1, "layers": ["UNARY"], "ONNX": [{"kind": "values", "cases": ["odd_*"]}], "GPU": []}


@pytest.fixture
def audit(monkeypatch, pytestconfig):
    monkeypatch.syspath_prepend(pytestconfig.rootpath)
    return importlib.import_module("conformance.audit").audit


def trial(name, **kinds):
    differences = {against: kind and SimpleNamespace(kind=kind, detail="") for against, kind in kinds.items()}
    return SimpleNamespace(name=name, layers={"UNARY"}, differences=differences)


GOOD, ODD = trial("good", ONNX=None), trial("odd_one", ONNX="values")


@pytest.mark.parametrize(
    ("trials", "problems"),
    [
        ([GOOD, ODD], []),
        ([GOOD, ODD, trial("new", ONNX="values")], ["new has no stated cause"]),
        ([GOOD, trial("odd_one", ONNX="error")], ["odd_one has no stated cause"]),
        ([GOOD, ODD, trial("odd_two", ONNX=None)], ["odd_two matches ONNX, but is listed"]),
        ([GOOD], ["no such case builds"]),
        ([ODD], ["only 0 networks match", "has a UNARY layer"]),
        ([trial("good", ONNX=None, GPU="values"), ODD], ["good has no stated cause (GPU"]),
    ],
)
def test_the_table_is_held_both_ways(audit, trials, problems):
    for found, wanted in zip(audit(trials, TABLE), problems, strict=True):
        assert wanted in found
