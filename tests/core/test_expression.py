import ast
import math
import random

import pytest

from opspec.core.expression import ExpressionError, evaluate, names, substitute


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-2 ** 2", -4),
        ("-1 % 3", 2),
        ("-7 // 2", -4),
        ("1 < a <= 3", True),
        ("s[::-1]", [5, 4, 3]),
        ("s == (3, 4, 5)", True),
        ("[n + k for k, n in enumerate(s) if n != 4]", [3, 7]),
        ("sum(n for n in s)", 12),
        ("prod(s)", 60),
        ("prod([])", 1),
        ("[round(2.5), round(2.678, 2), round(1250, -2)]", [2, 2.68, 1200]),
        ("permutations(range(2))", [[0, 1], [1, 0]]),
        ("broadcasts([3, 1], [4])", True),
        ("broadcasts([3, 2], [4])", False),
        ("broadcast_shape([0, 1], [4])", [0, 4]),
        ("is_int(a) and not is_int(True) and not is_int(2.0)", True),
        ("none or 'x'", "x"),
        ("none is None", True),
        ("a if\n a > 5 else -inf", -math.inf),
    ],
)
def test_it_means_what_python_means(text, value):
    assert evaluate(text, {"a": 3, "s": [3, 4, 5], "none": None}) == value


def test_random_arithmetic_equals_pythons():
    rng = random.Random(7)

    def term(depth):
        if depth == 0:
            return rng.choice(["a", "b", "2", "-3", "0.5"])
        operator = rng.choice(["+", "-", "*", "//", "%", "/", "<", "==", "and", "or"])
        return f"({term(depth - 1)} {operator} {term(rng.randrange(depth))})"

    for _ in range(300):
        text, scope = term(3), {"a": rng.randint(-5, 5), "b": rng.randint(-5, 5)}
        try:
            expected = eval(text, {}, scope)
        except ZeroDivisionError:
            with pytest.raises(ExpressionError, match="ZeroDivisionError"):
                evaluate(text, scope)
        else:
            assert evaluate(text, scope) == expected


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "open('f')",
        "().__class__",
        "a.real",
        "a.shape.append(1)",
        "(lambda: 1)()",
        "(b := 1)",
        "{1: 2}",
        "f'{a}'",
        "b'x'",
        "1j",
        "1 << 9",
        "[*a]",
        "len(x=1)",
        "[1 for a.shape in a]",
        "[1 for _meter in a]",
        "import os",
        "1 +",
        "\0",
        "-" * 1_900 + "1",
        "(" * 900 + "1" + ")" * 900,
        "1+" * 1_500 + "1",
    ],
)
def test_what_is_not_in_the_language_is_refused_unrun(text):
    with pytest.raises(ExpressionError):
        names(text)


@pytest.mark.parametrize(
    "text",
    [
        "9 ** 9 ** 9",
        "(2 ** 200) ** 200",
        "[0] * 10 ** 9",
        "'a' * 10 ** 10",
        "[[0] * 999] * 999",
        "sum(range(10 ** 12))",
        "permutations(range(30))",
        "combinations([1], 10 ** 10)",
        "[1 for a in range(999) for b in range(999) if False]",
        "prod([10 ** 70] * 50)",
        "'%999999999d' % 1",
        "round(5, -10 ** 9)",
    ],
)
def test_a_costly_expression_is_stopped(text):
    with pytest.raises(ExpressionError, match=r"limit|bits|exponent|format|digits"):
        evaluate(text, {})


@pytest.mark.parametrize("name", ["round", "unique", "is_int", "prod"])
def test_a_wrong_number_of_arguments_names_the_function(name):
    with pytest.raises(ExpressionError, match=rf"TypeError: {name}\(\) takes"):
        evaluate(f"{name}(1, 2, 3)", {})


def test_names_are_those_that_are_free():
    assert set(names("[n for n in x.shape if n > k] + [form.k, case.mode, pi]")) == {
        "x.shape",
        "k",
        "form.k",
        "case.mode",
    }


def test_substitution_keeps_precedence_and_loop_variables():
    text = substitute("2 * size + sum(size for size in s)", {"size": "a + 1"}.get)
    assert ast.dump(ast.parse(text)) == ast.dump(ast.parse("2 * (a + 1) + sum(size for size in s)"))
    with pytest.raises(ExpressionError, match="rename the loop variable 'a'"):
        substitute("[size for a in s]", {"size": "a + 1"}.get)
