"""The inputs that `verify` takes and draws, and what it says of bad ones."""

import shutil

import numpy as np
import pytest

from opspec.core.errors import OpspecError
from opspec.graph.saved.loading import load_model
from opspec.graph.saved.nodes import TensorType
from opspec.models.verify import inputs, shapes

X = {"x": TensorType("float32", (-1, 8))}


def test_drawn_inputs_make_sense(models):
    sizes = {"ids": (30, 40), "mask": (30, 40), "im_shape": (30, 2), "scale_factor": (30, 2)}
    drawn = inputs.draw(load_model(models / "text.json"), sizes, 0, way=inputs.Draw.NORMAL)
    assert (set(drawn["ids"].flat), drawn["ids"].dtype) == (set(range(7)), np.int64)
    assert set(drawn["mask"].flat) == {0, 1} and drawn["mask"].any(axis=1).all()
    assert (drawn["im_shape"] == [30, 40]).all()
    assert drawn["scale_factor"].min() >= 0.5


def test_real_inputs_are_the_run_points(verify, project):
    for name, rows in {"a": 2, "b": 5}.items():
        np.savez(name, np.arange(rows * 8.0).reshape(rows, 8) / 10)
    found = verify("pair", "--inputs", "a.npz", "--inputs", "b.npz")
    assert (found["verdict"], found["run_points"]) == (
        "agrees",
        {"a.npz": {"x": [2, 8]}, "b.npz": {"x": [5, 8]}},
    )


def run_points(texts, declared=X):
    return shapes.run_points(shapes.parse(texts, declared), declared)


@pytest.mark.parametrize("text", [" x = 2X8 ", "x:2x8", "'x':2x8", "x:[2,8]", "x:[2, 8]", "x=[2,8]"])
def test_one_shape_is_one_run_point(text):
    assert run_points([text]) == {"opt": {"x": (2, 8)}}


@pytest.mark.parametrize("text", ["x:2x8,y:0:3x8", "x:2x8, 'y:0':3x8", "x:[2,8] y:0:[3,8]", "x=2x8,y:0=3x8"])
def test_one_option_may_hold_several_inputs(text):
    assert run_points([text], X | {"y:0": X["x"]}) == {"opt": {"x": (2, 8), "y:0": (3, 8)}}


def test_polygraphys_shapes_may_be_separate_words(verify):
    words = ["ids:[2,3]", "mask:[2,3]", "im_shape:[2,2]", "scale_factor:[2,2]"]
    assert verify("text", "--shape", *words)["run_points"]["opt"]["scale_factor"] == [2, 2]


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        ([], "--shape x=1x8:1x8:2x8"),
        (["x=2x9"], "cannot be [2, 9]"),
        (["x=2,8"], "NAME=MIN:OPT:MAX"),
        (["x=1x8:2x8"], "NAME=MIN:OPT:MAX"),
        (["x:1x8:2x8"], "NAME=MIN:OPT:MAX"),
        (["x=1x8：2x8：3x8"], "full-width"),
        (["y=2x8"], "no input 'y'"),
        (["x=3x8:2x8:4x8"], "min must be at most opt"),
        (["x=0x8"], "from 1 to"),
        (["x=99999999999x8"], "from 1 to"),
        (["x=1x8", "x=2x8"], "given twice"),
    ],
)
def test_a_bad_shape_is_explained(texts, words):
    with pytest.raises(OpspecError) as caught:
        run_points(texts)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("arrays", "words"),
    [
        ({"idz": [1]}, "no array 'ids'"),
        ({"ids": [0.5]}, "cannot hold"),
        ({"ids": [2**40]}, "cannot hold"),
        ({"ids": ["1"]}, "cannot hold"),
        ({"ids": [[1]]}, "cannot be [1, 1]"),
        ({"ids": np.array([{}])}, "not a file of arrays"),
    ],
)
def test_bad_arrays_are_explained(tmp_path, arrays, words):
    np.savez(tmp_path / "in.npz", **arrays)
    with pytest.raises(OpspecError) as caught:
        inputs.read(tmp_path / "in.npz", {"ids": TensorType("int32", (-1,))})
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("name", "spoil", "words"),
    [
        ("conv.pdiparams", None, "put the weights"),
        ("conv.pdiparams", lambda data: data[:-9], "The file is damaged"),
        ("conv.json", lambda data: data[:-9], "cut short"),
    ],
)
def test_a_bad_file_gets_one_line(project, opspec, models, name, spoil, words):
    for path in models.glob("conv.*"):
        shutil.copy(path, project.root)
    data = (project.root / name).read_bytes()
    (project.root / name).unlink()
    if spoil:
        (project.root / name).write_bytes(spoil(data))
    ran = opspec("verify", "conv.json", "--shape", "x=1x3x8x8")
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert ran.err.startswith(name) and words in ran.err


def test_what_paddle_cannot_run_is_not_held_against_the_converter(verify):
    ran = verify("conv", "--shape", "x=1x3x1x1:1x3x8x8:1x3x9x9", text=True)
    assert ran.status == 2
    assert "Paddle itself cannot run" in ran.err and "gets a negative size" in ran.err
    np.savez("ids.npz", ids=[[7]], mask=[[1]], im_shape=[[1.0, 1.0]], scale_factor=[[1.0, 1.0]])
    ran = verify("text", "--inputs", "ids.npz", text=True)
    assert ran.status == 2 and "Paddle itself cannot run this model at ids.npz" in ran.err
