import numpy as np
import pytest

from opspec.core.errors import OpspecError
from opspec.core.outcome import Stage

X = np.array([1.5, -2.0], np.float32)


def refusal(bench):
    with pytest.raises(OpspecError) as caught:
        bench.worker.service.about()
    [line] = str(caught.value).splitlines()
    return line


def test_a_converter_sees_the_release_of_its_variant(bench, bench_10, program):
    exp = program("paddle.exp", "exp", x=X)
    bench_10.assert_agrees(exp)
    failure = bench.failure(exp)
    assert failure.stage == Stage.CONVERT_ERROR and "is for TensorRT 10" in failure.message


def test_nothing_is_written_and_an_edit_shows_on_the_next_run(
    checkout, bench_on, program, monkeypatch, tmp_path
):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    root, add = checkout(), program("paddle.add", "add", x=X, y=X)
    files = set(root.rglob("*"))
    bench_on(root).assert_agrees(add)
    assert set(root.rglob("*")) == files
    assert not list(tmp_path.rglob("*.trt"))
    source = root / "python/paddle/tensorrt/converters.py"
    source.write_text(source.read_text().replace("Op.SUM", "Op.SUB"))
    assert bench_on(root).outputs(add)[0][0].tolist() == [0, 0]


def test_without_a_checkout_or_a_gpu_wheel(sourceless):
    assert "--paddle-source DIR" in refusal(sourceless)


def test_a_wrong_folder(bench_on, root):
    assert "has no python/paddle/tensorrt" in refusal(bench_on(root / "python"))


def test_a_checkout_that_does_not_load_is_told_by_file_and_line(bench_on, checkout):
    root = checkout({"tensorrt/register.py": "raise ImportError('first\\nsecond')\n"})
    file = root / "python/paddle/tensorrt/register.py"
    assert f"{file}:{len(file.read_text().splitlines())}: ImportError: first" in refusal(bench_on(root))
