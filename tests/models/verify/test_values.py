"""A folder of values gives back what it was given."""

import numpy as np
import pytest

from opspec.graph.saved.nodes import Key
from opspec.models.verify.values import Values


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int64", "float16", "float32", "complex64"])
@pytest.mark.parametrize("shape", [(), (0,), (3, 0, 2), (2, 3), (2**14 - 128,), (300, 200), (1,) * 9])
def test_an_array_comes_back_whole(tmp_path, dtype, shape):
    array = np.asarray(np.random.default_rng(0).integers(0, 9, shape)).astype(dtype).T
    values = Values(tmp_path)
    values.put(Key(-1, 2), None, array)
    np.testing.assert_array_equal(values.get(Key(-1, 2), None), array, strict=True)
