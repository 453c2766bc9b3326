import ast

import pytest

from opspec.core.python_source import statement


@pytest.mark.parametrize("value", [(), ("int8",), (1, 2), [(("uint8",), 0.5)], (list(range(60)),)])
def test_a_tuple_reads_back_as_it_was(value):
    assert ast.literal_eval(statement(0, "", value)) == value
