"""Small programs built on the spot, and the specs that are written from their ops."""

import numpy as np
import paddle
import pytest

from opspec.core.terms import ProgramFormat
from opspec.graph import executor
from opspec.models.specs.observe import observe
from opspec.models.specs.specs import write
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.workers.runner import Runner


@pytest.fixture(scope="session")
def runner():
    with Runner() as started:
        yield started


class Model:
    """Inside `with`, Paddle's functions add to its program. Each input has an array for each run point."""

    def __init__(self):
        self.program, self.fed, self.weights = paddle.static.Program(), {}, {}
        self._guard = paddle.static.program_guard(self.program, paddle.static.Program())
        self.random = np.random.RandomState(0)

    def __enter__(self):
        self._guard.__enter__()
        return self

    def __exit__(self, *error):
        self._guard.__exit__(*error)

    def floats(self, *shapes):
        return self.input(*(self.random.uniform(-1, 1, shape).astype("float32") for shape in shapes))

    def input(self, *arrays):
        name = f"input{len(self.fed)}"
        self.fed[name] = arrays
        axes = zip(*(array.shape for array in arrays), strict=True)
        return paddle.static.data(
            name, [n[0] if len(set(n)) == 1 else -1 for n in axes], arrays[0].dtype.name
        )

    def weight(self, array):
        name = f"weight{len(self.weights)}"
        self.weights[name] = array = np.asarray(array, "float32")
        attr = paddle.ParamAttr(name, paddle.nn.initializer.Constant(0))
        return paddle.static.create_parameter(list(array.shape), "float32", attr=attr)

    def held(self, value):
        points = range(max(map(len, self.fed.values())))
        feeds = [{name: arrays[k % len(arrays)] for name, arrays in self.fed.items()} for k in points]
        scope = executor.scope_of(self.weights)
        return [arrays[0] for arrays in executor.run(self.program, ProgramFormat.PIR, [value], feeds, scope)]

    def uses(self, *outputs):
        """Return the use of the op that makes each of these values."""
        return [observe(value.get_defining_op(), self.held, outputs) for value in outputs]


@pytest.fixture
def model():
    return Model()


@pytest.fixture
def specs_of(project, runner):
    """Write the specs, and return each one's file with its planned cases, by its name."""

    def written(uses, **options):
        found = write(uses, project.specs, runner=runner, **options)
        assert (found.refused, found.in_part) == ({}, {})
        return {path.stem: (path, plan(load(path))) for path in found.paths}

    return written
