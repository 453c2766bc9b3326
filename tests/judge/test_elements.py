"""The comparison that suites, `verify` and scripts share."""

import numpy as np
import pytest

from opspec.core.operator import DEFAULT_TOLERANCE, Tolerance
from opspec.judge.elements import atol_for, errors_of, is_blank, multiples, size_of
from opspec.spec.load import load

DEFAULT = DEFAULT_TOLERANCE["fp32"]


def agree(expected, actual, tolerance=DEFAULT):
    return errors_of(expected, actual, atol_for(tolerance, [expected]), tolerance.rtol).worst <= 1


@pytest.mark.parametrize(
    ("expected", "actual", "multiple"),
    [
        (np.float32(np.nan), np.float32(np.nan), 0),
        (np.float32(np.nan), np.float32(1), np.inf),
        (np.float32(1), np.float32(np.nan), np.inf),
        (np.float32(np.inf), np.float32(np.inf), 0),
        (np.float32(np.inf), np.float32(-np.inf), np.inf),
        (np.float32(np.inf), np.float32(3e38), np.inf),
        (np.float32(-120), np.float32(-np.inf), np.inf),
        (np.float32(1e6), np.float16(np.inf), 0),
        (np.float32(6e4), np.float16(np.inf), np.inf),
        (np.float32(2), np.float32(3), 0.5),
        (np.int64(2**60), np.int64(2**60 + 1), np.inf),
        (np.bool_(True), np.bool_(False), np.inf),
    ],
)
def test_the_error_as_a_multiple_of_the_tolerance(expected, actual, multiple):
    assert multiples(np.array(expected), np.array(actual), 1.0, 0.5) == multiple


@pytest.mark.parametrize("size", [1e-25, 1e-12, 1e-4, 1, 1e6])
@pytest.mark.parametrize("mask", [None, -1e4, -1e9, -np.inf])
def test_neither_the_size_of_a_result_nor_a_mask_hides_a_fault(size, mask):
    expected = np.random.default_rng(0).standard_normal(64, np.float32) * np.float32(size)
    kept = np.arange(64) % 4 > 0 if mask else np.ones(64, bool)
    expected[~kept] = mask
    assert agree(expected, np.where(kept, expected * np.float32(1 + 1e-6), expected))
    assert not agree(expected, np.where(kept, expected * np.float32(1 + 1e-3), expected))


@pytest.mark.parametrize(
    ("values", "size"),
    [
        ([0, 0], 1),
        ([1e-8, -3e-7], 3e-7),
        ([2, -1e9, np.inf, np.nan], 2),
        ([5, 50, 500], 500),
        ([0, 1e9], 1e9),
    ],
)
def test_the_size_of_a_result_leaves_out_its_huge_elements(values, size):
    assert size_of([np.array(values, float)]) == size


@pytest.mark.parametrize(("stated", "passes"), [("{atol: 1e-5}", True), ("{rtol: 1e-5}", False)])
def test_only_an_atol_that_the_spec_leaves_out_shrinks(project, stated, passes):
    spec = load(project.spec(f"extends: unary\ntolerance: {{fp32: {stated}}}"))
    tiny = np.float32([1e-8, -2e-8])
    assert agree(tiny, -tiny, spec.operator.tolerance_for("tensorrt", "fp32")) is passes


def test_an_allowance_says_how_much_it_widened_and_an_infinite_one_leaves_out():
    expected, actual = np.float32([0, 0, 0]), np.float32([2e-5, 0, 7])
    errors = errors_of(expected, actual, 1e-5, 1e-5, [np.array([3e-5, 0, np.inf])])
    assert (errors.worst, errors.plain, errors.widened) == pytest.approx((0.5, 2, 4))


@pytest.mark.parametrize(
    ("arrays", "blank"),
    [
        ([[]], True),
        ([[np.nan, np.nan]], True),
        ([[0.0, 0.0], [0.0]], True),
        ([[3.0, 3.000001, np.nan]], True),
        ([[0.0]], True),
        ([[0.3]], False),
        ([[1.0, 1.0], [2.0, 2.0]], False),
        ([[1e-20, 2e-20]], False),
    ],
)
def test_what_shows_nothing(arrays, blank):
    assert is_blank(list(map(np.float32, arrays)), DEFAULT) is blank


def test_a_stated_atol_can_make_a_result_blank():
    assert is_blank([np.float32([1e-20, 2e-20])], Tolerance(1e-5, 1e-5))
