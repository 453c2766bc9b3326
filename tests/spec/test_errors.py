"""A fault in a spec is reported with its place and the way to fix it."""

import json

import pytest

from opspec.core import limits
from opspec.spec.files import BUNDLED

X = "inputs:\n  x: {dtype: float32, shape: [[2, 3]]}\n"


def rule(when, section="teller", kind="not_supported"):
    return f'targets:\n  tensorrt:\n    {section}:\n      - {{when: "{when}", kind: {kind}, reason: r}}\n'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (X + "tolerence: {}", "7:1: unknown key 'tolerence'; did you mean 'tolerance'?"),
        (
            X.replace("float32", "flaot32"),
            "6:14: 'flaot32' is not a valid dtype here; did you mean 'float32'?",
        ),
        (X.replace("[[2, 3]]", "[2, 3]"), "as in [[batch, 3]]"),
        (X.replace("2, 3", "batch, 3"), "'batch' is neither a size nor a dim; declare it under dims"),
        (X.replace("  x", "\tx"), "6:1: a tab indents this line; use spaces"),
        (X.replace("x:", "x："), "U+FF1A"),
        (X + "attrs: {a: 1, a: 2}", "duplicate key 'a'; it is already on line 7"),
        ("inputs:\n  x:\n    dtype:float32\n    shape: [[2]]", "7:10: put a space after this colon"),
        (X + "skip: [{kind: reference, reason: Slow, and wrong}]", "put that in quotes"),
        (X + "require: [x.rank = 2]", "write `==`"),
        (X + "require: [x.rank == 2 && x.rank != 3]", "write `and`"),
        (X + "attrs: {x: 1}", "'x' is declared twice"),
        (X + "attrs: {a: {values: [1], range: [0, 1]}}", "exactly one of"),
        (X + "attrs: {a: {axis_of: y}}", "axis_of needs an input, not 'y'"),
        (X + "attrs: {a: {is: b}, b: {is: a}}", "in a circle: a -> b -> a"),
        (
            X + "attrs: {a: {is: 'x.shape[5]'}}",
            "`x.shape[5]` fails with IndexError: list index out of range, where x.shape = [2, 3]",
        ),
        (X + "attrs: {a: {expr: '3'}}", "`expr` must yield a list"),
        (X + "attrs: {a: {is: 'x.dynamic[0]'}}", "a choice cannot depend on .dynamic"),
        (X + "attrs: {axis: [0, 1]}\nrequire: [axes > 0]", "8:11: unknown name 'axes'; did you mean 'axis'?"),
        (X + "attrs: {axis: [0, 1]}\nrequire: [axis > 0]", "7:16: no valid case has axis = 0"),
        (X + "attrs: {a: {values: [1], form: [literal, items]}}", "no valid case has a.form = 'items'"),
        (X + "require: [x.rank == 5]", "no case is valid"),
        (X + "require: [x.size == 5]", "an input has no .size"),
        (X + "require: [x.rank == true]", "write True"),
        (X + "dims: {n: {min: 3, opt: 2, max: 4}}", "n needs min <= opt <= max"),
        (X + "extends: unray", "unknown family 'unray'; did you mean 'unary'?"),
        (X + "attrs: {a: [1, 2]}\nrequire: [a < 3]\ncases: [{a: 3}]", "no valid case has this a"),
        (X + "cases: [{x: {shape: 3}}]", "a pinned case gives one shape"),
        (X + "cases: [{x: {shape: [[2, 3]]}}]", "a pinned case gives one shape"),
        (X + "cases: [{x: {dtype: []}}]", "[] is not a valid dtype"),
        (X + "versions: [1]\nskip: [{kind: reference, reason: r}]", "unknown key 'versions'"),
        (X + "cases: [{x: {count: [1]}}]", "a count is a whole number"),
        (X + rule("x.dtype != 'flaot32'"), "x.dtype is never 'flaot32'; did you mean 'float32'?"),
        (X + rule("form.x in ['feed', 'tensor']"), "form.x is never 'tensor'"),
        (X + rule("x.dtype == float32"), "write 'float32'"),
        (X + rule("x.dynamic"), "write any(x.dynamic)"),
        (X.replace("2, 3", "-1, 3"), "for a dynamic axis, write the name of a dim"),
        (X + "attrs: {k: {range: [5, 1]}}", "7:20: a range is written [low, high]"),
        (X + "extends: unary.yaml", "did you mean 'unary'?"),
        (X + "cases: [{y: 3}]", "unknown argument 'y'"),
        (X + "cases: [{mode: dynamic}]", "a dim must move"),
        (X + "compare: {is: x.dtype}", "compare must yield 'values' or 'shape'"),
        (X + rule("x.rank == 7"), "no valid case matches this rule"),
        (X + rule("x.rank == 2", kind="wrong_result"), "'wrong_result' is not a valid kind here"),
        (X + "let: {k: [1, 2]}\n" + rule("k == 1"), "a graph does not show it"),
        (X + "skip: [{kind: reference}]", "add the key 'reason'"),
        (X + "skip: [{kind: reference, reason: r, versions: {paddlepaddle: '3.3'}}]", "not a version range"),
        (X + "---\nop: other", "a second YAML document"),
        (X + "attrs: {a: !!python/object/apply:os.getcwd []}", "is not allowed"),
        ("version: 2\nfuture: true", "1:10: version 2 is newer than this opspec"),
    ],
)
def test_the_message_names_the_cause(project, body, expected):
    assert expected in "\n".join(project.problems(body))


def test_all_the_errors_of_all_files_come_at_once_with_exit_2(project, opspec):
    project.spec(X.replace("float32", "fp32") + "tolerence: {}\nrequire: [y > 0]")
    project.spec(X + "cover: 7", op="sin")
    ran = opspec("check")
    assert ran.status == 2
    assert [line.split(": ")[0] for line in ran.err.splitlines()] == [
        "specs/sin.yaml:7:8",
        "specs/tanh.yaml:6:14",
        "specs/tanh.yaml:7:1",
        "specs/tanh.yaml:8:11",
    ]


@pytest.mark.parametrize(
    "call",
    [
        "os.system",
        "paddle.utils.run_check",
        "paddle.os.system",
        "paddle.save",
        "paddle._C_ops.load_combine(x)",
        "paddle.tanh(x=1)",
    ],
)
def test_a_call_reaches_only_paddles_ops(project, call):
    assert project.problems(f"version: 1\nop: a\ncall: {call}\npir: pd_op.a\n{X}")[0].startswith("3:7:")


BOMB = "a0: &a0 [1, 1, 1, 1]\n" + "".join(
    f"a{k + 1}: &a{k + 1} [*a{k}, *a{k}, *a{k}, *a{k}]\n" for k in range(25)
)
WIDE = "attrs:\n" + "".join(f"  a{k}: [0, 1, 2, 3, 4, 5, 6, 7]\n" for k in range(12))


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        pytest.param("#" * limits.SPEC_BYTES, "bytes", id="size"),
        pytest.param("attrs: {a: " + "[" * 50_000 + "]" * 50_000 + "}", "levels", id="nesting"),
        pytest.param("attrs: &a {a: *a}", "levels", id="an alias that holds itself"),
        pytest.param(BOMB, "values", id="aliases"),
        pytest.param("attrs: {a: {expr: 'range(10 ** 9)'}}", "steps", id="an expression"),
        pytest.param(WIDE + "cover: all", "cases", id="cases"),
        pytest.param("attrs: {a: {expr: range(5000)}}", "choices", id="choices"),
        pytest.param(
            "cover: 3\nattrs: {a: &a {expr: range(99)}, b: *a, c: *a}", "combinations", id="triples"
        ),
        pytest.param(
            WIDE + f"require: ['{'+'.join(f'a{k}' for k in range(12))} == 99']", "steps", id="search"
        ),
        pytest.param(
            WIDE + "require: ['sum([k for k in range(3000)]) + a0 + a1 + a2 + a3 + a4 + a5 == 9']",
            "planning",
            id="a costly requirement",
        ),
        pytest.param(
            WIDE + "let: {s: range(2500)}\nrequire: ['sum([k in s for k in s]) + a0 + a1 + a2 + a3 == 9']",
            "planning",
            id="a requirement that scans lists",
        ),
        pytest.param(
            "let:\n" + "".join(f"  a{k}: {{expr: range(20)}}\n" for k in range(38)),
            "planning",
            id="many pairs",
        ),
        pytest.param(X.replace("2, 3", "100000, 100000"), "elements", id="a tensor"),
        pytest.param(
            "dims: {n: {min: 1, opt: 2, max: 99999}}\n" + X.replace("2, 3", "n, n"),
            "elements",
            id="a tensor at max",
        ),
    ],
)
def test_past_a_limit_comes_a_refusal_within_capped_memory_and_time(project, body, limit):
    project.spec(body)
    capped = (
        "import resource as r; r.setrlimit(r.RLIMIT_AS, (2**30, 2**30)); "
        "r.setrlimit(r.RLIMIT_CPU, (60, 60)); "
        "from opspec.cli import main; exit(main(['check']))"
    )
    ran = project.process("-c", capped)
    assert (ran.status, len(ran.err.splitlines())) == (2, 1)
    assert "limit of" in ran.err and limit in ran.err


def test_text_that_is_not_utf8_is_named(project, opspec):
    path = project.spec(X)
    path.write_bytes(path.read_bytes() + "# 中文\n".encode("gbk"))
    assert opspec("check").err == "specs/tanh.yaml:8:1: the file is not UTF-8 text; save it as UTF-8\n"


def test_two_specs_cannot_share_a_name(project, opspec):
    project.write("specs/copy.yaml", project.spec(X).read_text())
    assert "has the same `op`" in opspec("check").err


@pytest.mark.parametrize(
    "arguments", [["check", "nowhere"], ["cases", "nowhere.yaml"], ["check", "."], ["cases", "."]]
)
def test_no_spec_is_bad_input(project, opspec, arguments):
    ran = opspec(*arguments)
    assert (ran.status, len(ran.err.splitlines())) == (2, 1)


def test_the_schema_describes_every_key():
    def undescribed(node, path):
        if isinstance(node, dict):
            for key, child in node.get("properties", {}).items():
                # Beside a reference, `properties` only narrows a key that is described there.
                if "description" not in child and "$ref" not in node:
                    yield f"{path}/{key}"
            for key, child in node.items():
                yield from undescribed(child, f"{path}/{key}")

    assert list(undescribed(json.loads((BUNDLED / "schema.json").read_text()), "")) == []
