"""The marker is compiled and run. This file is also the script of the child process that loads it."""

import contextlib
import ctypes
import itertools
import json
import math
import multiprocessing
import pickle
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pytest

from opspec import cli
from opspec.core.errors import SpecError
from opspec.core.expression import ExpressionError, evaluate
from opspec.core.expression.functions import FUNCTIONS
from opspec.core.operator import Data
from opspec.graph.cases import data
from opspec.spec.files import BUNDLED, find
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.spec.teller import entries
from opspec.spec.teller.matching import TableRule
from opspec.suites.export import marker
from opspec.suites.export.marker.translation import statements

# Paddle's own warnings, and trigraphs, which some compilers still read.
COMPILE = ["g++", "-std=c++17", "-trigraphs", "-Wall", "-Wextra", "-Wno-unused-parameter", "-Werror"]
TEXTS = [
    'a "quoted" word, it\'s said',
    "a\\b \\n \\u4e2d \\x41",
    "two\nlines\r\nand\ta tab",
    "ends in a backslash \\",
    "??/ ??= ???( what??/",
    "*/ #error /* // {{ x }} {% y %} %s",
    "a | b <script>alert(1)</script>",
    "不支持：轴必须是常量。" * 12,
    "nul \0 7, bell \a1, \u2028 and \u202e",
    "A long reason that needs more than one line, " * 4 + "x" * 90,
]
# Specs that read a graph in each of the ways that there are. Their rules are for this target.
OWN_TARGET = "onnx"
OWN_SPECS = {
    "texts": {
        "call": "paddle.scale",
        "pir": "pd_op.scale",
        "inputs": {"x": {"dtype": "float32", "shape": [[2]]}},
        "attrs": {"bias": list(range(len(TEXTS) + 1))},
        "rules": {f"bias == {k} and len({text!r}) == {len(text)}": text for k, text in enumerate(TEXTS)},
    },
    "lists": {
        "call": "paddle.concat",
        "pir": {"pd_op.concat": {"default": {"is": "axis if axis is None else axis % x.rank"}}},
        "let": {"default": "None if form.axis == 'feed' else axis % x.rank"},
        "inputs": {
            "x": {
                "count": [1, 3],
                "dtype": "int32",
                "shape": {"ranks": [1, 2]},
                "form": ["feed", "parameter"],
            }
        },
        "attrs": {"axis": {"axis_of": "x", "form": ["literal", "constant", "feed"]}},
        "rules": {
            "default == 1 and len(x) == 3": "recovered",
            "form.x == 'parameter' and form.axis == 'feed'": "forms",
            "any(new.dynamic[0] for new in x) and case.mode == 'dynamic' and x.rank == 2": "each tensor",
        },
    },
    "items": {
        "call": "paddle.reshape",
        "pir": "pd_op.reshape",
        "inputs": {"x": {"dtype": "float32", "shape": [[6]]}},
        "attrs": {
            "shape": {"values": [[2, 3], [6], [3, -1]], "form": ["literal", "constant", "feed", "items"]}
        },
        "rules": {
            "shape == [None, 3] and form.shape == 'items'": "partly fed",
            "shape == [6] and case.precision == 'fp16'": "a list of one",
            "shape is None": "fed",
        },
    },
    "absent": {
        "call": "paddle.nn.functional.layer_norm",
        "pir": {"pd_op.layer_norm": {"weight": "scale"}},
        "inputs": {
            "x": {"dtype": "float32", "shape": [[2, 3]]},
            "weight": {"dtype": "float32", "shape": [[3]], "optional": True},
        },
        "attrs": {"normalized_shape": 3, "epsilon": [0.0005, 0.0002]},
        "rules": {"weight.rank is None and form.weight is None and epsilon > 3e-4": "no weight"},
    },
}


def write_spec(folder, name, rules, **keys):
    teller = [{"when": when, "kind": "not_supported", "reason": reason} for when, reason in rules.items()]
    path = folder / f"{name}.yaml"
    path.write_text(
        json.dumps({"version": 1, "op": name, **keys, "targets": {OWN_TARGET: {"teller": teller}}}, indent=1)
    )
    return path


def write_export(folder, specs, target):
    for name, text in marker.files([(spec, []) for spec in specs], target).texts.items():
        (folder / name).write_text(text, encoding="utf-8")


# In the child process.


def halving(attempt, cases):
    """Its results for as many of the cases as it has any for."""
    if cases and (found := attempt(cases)) is not None:
        return found
    middle = len(cases) // 2
    return halving(attempt, cases[:middle]) + halving(attempt, cases[middle:]) if middle else []


def forked(work):
    """None if it dies, as Paddle does on some calls."""
    ours, theirs = multiprocessing.Pipe()
    child = multiprocessing.get_context("fork").Process(target=lambda: theirs.send(work()))
    child.start()
    theirs.close()
    with contextlib.suppress(EOFError):
        return ours.recv()


def run_pass(program, target, **attributes):
    import paddle

    manager = paddle.pir.PassManager()
    manager.add_pass(f"opspec_{target.replace('-', '_')}_marker_pass", attributes)
    manager.run(program)


def marks(op):
    reason = op.str_attr("__trt_declined__") if op.has_attr("__trt_declined__") else None
    return op.has_attr("__l_trt__") and op.attrs()["__l_trt__"], reason


def verdicts(operator, tables, cases):
    """For each case and table: what C++ says, and what Python says. None if Paddle builds no such pack."""
    from opspec.graph import pir
    from opspec.graph.cases.build import build

    # Nothing is run, so any data will do.
    plain = replace(operator, inputs=dict.fromkeys(operator.inputs, Data()))
    try:
        built = build([data.program(plain, case) for case in cases])
        ops = [built.op(index) for index in range(len(cases))]
    except Exception:
        return None
    views, found = list(map(pir.view, ops)), []
    for table, (mode, precision) in itertools.product(tables, {(c.mode, c.precision) for c in cases}):
        run_pass(built.graph.program, table.target, mode=mode, precision=precision)
        for case, op, view in zip(cases, ops, views, strict=True):
            if (case.mode, case.precision) == (mode, precision):
                rule, error = table.ops[view.name].refusal(view, mode, precision) or (None, None)
                assert error is None
                wanted = rule is None, rule and f"{rule.source}: {rule.reason}"
                found.append((table.target, case.id, marks(op), wanted))
    return found


def spec_verdicts(operator, tables, cases):
    def apart(some):
        return forked(lambda: halving(lambda pack: verdicts(operator, tables, pack), some))

    # Those that Paddle is known to fail on come last, so that they break few packs.
    return halving(apart, sorted(cases, key=lambda case: bool(operator.matching(case, None))))


def odd_program():
    """The marks on what no case makes, by op."""
    import paddle

    program = paddle.static.Program()
    with paddle.static.program_guard(program):
        x = paddle.static.data("x", [-1, 6])
        paddle.static.nn.cond(x.sum() > 0, lambda: paddle.scale(x, bias=99.0), lambda: paddle.tanh(x))
        sizes = paddle.stack([paddle.full([], 6.7).astype("int64")])
        paddle.reshape(paddle.static.data("y", [6]), sizes)
        paddle.concat([paddle.static.data("z", [-1, 2])] * 2)

    def seen(**attributes):
        run_pass(program, OWN_TARGET, **attributes)
        ops = program.global_block().ops
        inner = [inner for op in ops for block in op.blocks() for inner in block.ops]
        return {op.name(): marks(op) for op in [*ops, *inner]}

    found = {"default": seen(), "other": seen(mode="static", precision="fp16")}
    try:
        seen(mode="fast")
    except ValueError as error:
        found["refusal"] = str(error)
    return found


def child(folder):
    import opspec.graph.cases.build  # noqa: F401  (Paddle comes before the library that needs it.)

    ctypes.CDLL(str(folder / "markers.so"))
    jobs = pickle.loads((folder / "jobs").read_bytes())
    found = [row for job in jobs for row in spec_verdicts(*job)]
    (folder / "found").write_bytes(pickle.dumps((found, odd_program())))


# In pytest.


def start_compiler(folder):
    """One unit for all the passes, since Paddle's headers take most of the time."""
    paddle = Path(find_spec("paddle").origin).parent
    (folder / "all.cpp").write_text("".join(f'#include "{path.name}"\n' for path in folder.glob("*.cc")))
    linking = [f"-L{paddle}/base", f"-L{paddle}/libs", "-l:libpaddle.so", "-lcommon", "-lphi_core"]
    command = [*COMPILE, "-shared", "-fPIC", "-isystem", paddle / "include", "all.cpp", "-o", "markers.so"]
    return subprocess.Popen([*command, *linking], cwd=folder)


def run_child(folder, jobs):
    (folder / "jobs").write_bytes(pickle.dumps(jobs))
    subprocess.run([sys.executable, __file__, folder], check=True, timeout=900)
    return pickle.loads((folder / "found").read_bytes())


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marker")
    catalogue = list(map(load, find([BUNDLED])))
    written = [load(write_spec(folder, name, **keys)) for name, keys in OWN_SPECS.items()]
    specs = {"tensorrt": catalogue, "paddle-trt": catalogue, OWN_TARGET: written}
    for target, some in specs.items():
        write_export(folder, some, target)
    with start_compiler(folder) as compiler:
        tables = {target: entries.table(target, map(entries.entries, some)) for target, some in specs.items()}
        cases = {spec.path: plan(replace(spec, stress=False)) for spec in catalogue + written}
    assert compiler.returncode == 0
    planned = {target: [(spec, cases[spec.path]) for spec in some] for target, some in specs.items()}
    jobs = [
        (spec.operator, [tables["tensorrt"], tables["paddle-trt"]], cases[spec.path]) for spec in catalogue
    ]
    jobs += [(spec.operator, [tables[OWN_TARGET]], cases[spec.path]) for spec in written]
    return planned, *run_child(folder, jobs)


@pytest.mark.parametrize("target", ["tensorrt", "paddle-trt", OWN_TARGET])
def test_the_pass_agrees_with_the_teller_on_every_case(marked, target):
    planned, rows, _ = marked
    found = {case: (said, wanted) for row_target, case, said, wanted in rows if row_target == target}
    assert {case: pair for case, pair in found.items() if pair[0] != pair[1]} == {}
    assert {said[0] for said, _ in found.values()} == {True, False}
    # Only a case that Paddle itself fails on may have no graph.
    cases = [(spec.operator, case) for spec, spec_cases in planned[target] for case in spec_cases]
    assert [
        case.id for operator, case in cases if case.id not in found and not operator.matching(case, None)
    ] == []


def test_each_reason_comes_back_as_it_was_written(marked):
    reasons = {
        said[1].split(": ", 1)[1] for target, _, said, _ in marked[1] if target == OWN_TARGET and said[1]
    }
    assert reasons == {reason for keys in OWN_SPECS.values() for reason in keys["rules"].values()}


def test_inner_blocks_are_marked_and_unlisted_ops_are_not(marked):
    found = marked[2]["default"]
    assert found["pd_op.scale"] == (True, None)
    assert found["pd_op.tanh"] == found["pd_op.if"] == (False, None)


def test_mode_and_precision_are_attributes_and_a_second_run_overrules_the_first(marked):
    default, other = marked[2]["default"], marked[2]["other"]
    assert default["pd_op.concat"][1].endswith("each tensor")
    assert other["pd_op.concat"] == default["pd_op.reshape"] == (True, None)
    assert other["pd_op.reshape"][0] is False
    assert other["pd_op.reshape"][1].endswith("a list of one")
    assert "cannot be 'fast'" in marked[2]["refusal"]


VALUES = [
    *(None, True, False, 0, 1, -1, 2, 3, -7, 2**53 + 1, 2**63 - 1, -(2**63)),
    *(0.0, 0.5, -2.5, 3.0, 0.1, 2.0**53, math.inf, "", "ab", "b", "a中文"),
    *([], [2], [1, 3], [3, -1, 2, 3], [None, 1], [4, 1, 3], [[1, 2], [3, 4]], [[1, [2, 3]]], ["ab", 0.5]),
]
EXPRESSIONS = [
    *(f"a {symbol} b" for symbol in ["+", "-", "*", "/", "//", "%", "**", "and", "or", "in", "not in"]),
    *(f"a {symbol} b" for symbol in ["==", "!=", "<", "<=", ">", ">="]),
    *(f"{name}(a)" for name in FUNCTIONS if name != "combinations"),
    *(f"{name}(a, b)" for name in ["min", "max", "sum", "zip", "broadcasts", "broadcast_shape", "enumerate"]),
    *(f"{name}(a, b)" for name in ["range", "permutations", "combinations"]),
    *[
        "-a",
        "+a",
        "- -a",
        "not a",
        "a is None",
        "a is not True",
        "False is a",
        "a[b]",
        "a[-1]",
        "range(5, a, b)",
    ],
    *[
        "a[b:]",
        "a[:b]",
        "a[::b]",
        "[1, 2, 3, 4][a:b]",
        "[1, 2, 3, 4][a:b:-1]",
        "'ab中'[a]",
        "(a, b) == [b, a]",
    ],
    *[
        "-1 < a <= b != 3",
        "a if b else 'no'",
        "a > 0 if b else a is None",
        "a or b and 2",
        "a if is_list(a) else [a]",
        "[n for n in a if n != b]",
        "(a or b) and 2",
    ],
    *[
        "not a == b",
        "(not a) == b",
        "(a == 1) + (b == 1)",
        "(a == 1) == (b == 1)",
        "a == 1 or b == 1 and a != 2",
    ],
    *["a - (b - 1)", "a - b - 1", "2 * (a + b)", "-2 ** a", "(-2) ** a", "a - -1", "1 / 2 + a", "-1 % 3 + a"],
    *["a == -2**63", "a < inf", "a == nan", "a > pi", "a == float('-inf')", "1 // 0 if a else 1", "list()"],
    *["[n * b for n in a if n if n != 2]", "any(n == b for n in a)", "[k + n for k, n in enumerate(a)]"],
    *[
        "[[m, n] for m in a for n in b if m != n]",
        "[n for row in a for n in row]",
        "[p + r for p, (q, r) in a]",
    ],
    *[
        "[_ for _, _ in a]",
        "[[a for a in a] for a in a]",
        "[inf for inf in a]",
        "[[a]]",
        "[not n for n in a]",
    ],
    "[[new, op, N, n, 轴, _] for new, op, N, n, 轴, _ in [[a, b, 1, 2, 3, 4]]]",
]
# It stands in for an op, and prints as JSON whatever is recovered from it.
HARNESS = r"""
#include <cstdio>
#include "opspec_functions.h"
using namespace opspec;
struct Argument : Value { explicit Argument(Value v) : Value(v) {} };
void Show(const Value &v) {
  if (v.is_none()) printf("null");
  else if (v.is_bool()) printf(v ? "true" : "false");
  else if (v.is_integer()) printf("%s", std::to_string(v.integer()).c_str());
  else if (v.is_string()) printf("\"%s\"", v.string().c_str());
  else if (v.is_list()) {
    int k = 0;
    printf("[");
    for (const Value &item : v.items()) { if (k++) printf(","); Show(item); }
    printf("]");
  }
  else if (std::isnan(v.real())) printf("NaN");
  else if (std::isinf(v.real())) printf(v > 0 ? "Infinity" : "-Infinity");
  else printf("%.17e", v.real());
}
struct Op {
  Value a, b;
  Argument Attr(const std::string &name) const { return Argument(name == "a" ? a : b); }
  Argument Recovered(const char *, const Value &v) const { Show(v); return Argument(v); }
};
void Try(bool (*rule)(const Op &)) {
  const Value::Items values = VALUES.items();
  for (const Value &a : values) for (const Value &b : values) {
    printf("[");
    try { printf(rule(Op{a, b}) ? ",true" : ",false"); } catch (const RuleError &) {}
    printf("]\n");
  }
}
int main() { RULES }
"""


def cpp_value(value):
    if isinstance(value, list):
        return f"List({', '.join(map(cpp_value, value))})"
    spelt = {"null": "kNone", "Infinity": "kInf", str(-(2**63)): "INT64_MIN"}
    return spelt.get(text := json.dumps(value, ensure_ascii=False), text)


def typed(value):
    """So that 1, 1.0 and True differ, and NaN equals NaN."""
    return (
        list(map(typed, value))
        if isinstance(value, list)
        else (type(value), value if value == value else "nan")
    )


def in_python(text, a, b):
    try:
        value = evaluate(text, {"a": a, "b": b})
    except ExpressionError:
        return []
    # C++ has no such numbers, and fails instead.
    return [] if isinstance(value, complex) else [value, bool(value)]


def test_expressions_mean_in_cpp_what_they_mean_in_python(tmp_path):
    def rule(text):
        recovered = TableRule(
            when="r", arguments={"r": {"is": text}}, kind="crash", reason="", file="", line=1
        )
        return "Try([](const Op &op) {\n" + "\n".join(statements(recovered)) + "});\n"

    write_export(tmp_path, [], "tensorrt")
    source = HARNESS.replace("VALUES", cpp_value(VALUES)).replace("RULES", "".join(map(rule, EXPRESSIONS)))
    (tmp_path / "main.cpp").write_text(source, encoding="utf-8")
    checked = ["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"]
    subprocess.run([*COMPILE, *checked, "main.cpp", "-o", "main"], cwd=tmp_path, check=True)
    lines = subprocess.run([tmp_path / "main"], capture_output=True, check=True).stdout.splitlines()
    wrong = []
    for (text, a, b), line in zip(itertools.product(EXPRESSIONS, VALUES, VALUES), lines, strict=True):
        said, wanted = json.loads(line), in_python(text, a, b)
        # C++ may fail where an integer outgrows 64 bits, but must never give another value.
        overflows = not said and any(
            type(number) is int and abs(number) > 2**53 for number in [a, b, *wanted]
        )
        if typed(said) != typed(wanted) and not overflows:
            wrong.append((text, a, b, said, wanted))
    assert wrong == []


@pytest.mark.parametrize(
    ("when", "why"),
    [
        ("bias < 2**64", "18446744073709551616 does not fit in 64 bits"),
        ("bias is 1", "`is` can compare only with None, True or False"),
        ("len(x.shape, 1)", "len does not take 2 arguments"),
        ("[" + "(" * 20 + "bias" + " or 1)" * 20 + "]", "it is nested too deeply"),
    ],
)
def test_a_rule_that_cpp_cannot_hold_is_an_error_at_its_line(tmp_path, when, why):
    path = write_spec(tmp_path, "odd", **OWN_SPECS["texts"] | {"rules": {"bias == 1": "fine", when: "odd"}})
    with pytest.raises(SpecError) as caught:
        marker.files([(load(path), [])], OWN_TARGET)
    (problem,) = caught.value.problems
    assert problem.place.file == str(path)
    assert when in path.read_text().splitlines()[problem.place.line - 1]
    assert problem.message.startswith(f"this rule cannot be put into C++: {why}")


def test_the_command_renders_the_table_that_it_is_asked_for(tmp_path, capsys):
    path, out = write_spec(tmp_path, "items", **OWN_SPECS["items"]), tmp_path / "a folder"
    export = ["export", str(path), "--out", str(out), "--format"]
    assert cli.main([*export, "marker"]) == cli.main([*export, "marker", "--target", OWN_TARGET]) == 0
    assert "partly fed" in (out / "opspec_onnx_marker_pass.cc").read_text()
    default = (out / "opspec_tensorrt_marker_pass.cc").read_text()
    assert '{"pd_op.reshape", {}},' in default
    assert default in marker.files([(load(path), plan(load(path)))]).texts.values()
    assert cli.main([*export, "pir-test", "--target", "onnx"]) == 2
    assert "--target does not apply" in capsys.readouterr().err


if __name__ == "__main__":
    child(Path(sys.argv[1]))
