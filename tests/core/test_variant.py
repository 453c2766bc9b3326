"""`--target NAME:KEY=VALUE,...`: labels, typed values, and what is wrong with one."""

import pytest

from opspec.core.registry import variant
from opspec.core.registry.choice import choose
from opspec.core.registry.variant import Variant
from opspec.targets import OpspecError, Option, TargetInfo

OPTIONS = {
    "fast": Option(False, "go fast"),
    "level": Option(2, "how far to optimise"),
    "device": Option("cpu", "where to run"),
    "release": Option("8.6", "which API", ("8.6", "10.5")),
}


@pytest.fixture
def parse(monkeypatch):
    monkeypatch.setattr(variant, "target_info", lambda _: TargetInfo(implementation="m:C", options=OPTIONS))
    return Variant.parse


@pytest.mark.parametrize(
    ("text", "label", "changed"),
    [
        ("t", "t", {}),
        ("t:", "t", {}),
        ("t:fast=off,level=02", "t", {}),
        ("t:level=-1,fast=on", "t:fast=on,level=-1", {"fast": True, "level": -1}),
        (" t : release = 10.5 , ", "t:release=10.5", {"release": "10.5"}),
        ("t:device=3", "t:device=3", {"device": "3"}),
    ],
)
def test_a_variant_has_one_label_and_typed_values(parse, text, label, changed):
    parsed = parse(text)
    assert parsed.label == label and parsed == parse(label)
    assert parsed.options == {key: option.default for key, option in OPTIONS.items()} | changed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("t:levle=1", "no option 'levle'; did you mean 'level'?"),
        ("t:fast", "needs a value, as in fast=off"),
        ("t:fast=true", "takes one of on, off, not 'true'"),
        ("t:level=1.5", "takes a whole number"),
        ("t:release=10", "takes one of 8.6, 10.5"),
        ("t:device=a b", "takes letters, digits"),
        ("t:level=1,level=3", "to run two variants, repeat --target"),
        ("t：level=1", "full-width mark"),
    ],
)
def test_a_wrong_option_is_explained(parse, text, expected):
    with pytest.raises(OpspecError) as caught:
        parse(text)
    assert str(caught.value).startswith(f"--target {text}: ") and expected in str(caught.value)


def test_two_spellings_of_a_variant_run_once():
    assert list(map(str, choose(["onnx", "onnx:opset=21", "onnx:opset=11"]))) == ["onnx", "onnx:opset=11"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ((["onyx"],), "did you mean 'onnx'?"),
        ((["lite:opset=11"],), "lite has no options"),
        ((["onnx"], ["onnx:opset=11"]), "without options"),
    ],
)
def test_a_wrong_choice_of_target_is_explained(arguments, expected):
    with pytest.raises(OpspecError) as caught:
        choose(*arguments)
    assert expected in str(caught.value)
