import base64
import gzip
import json
import re
from html.parser import HTMLParser

import pytest

AWKWARD = 'a "quote" \\ | */ </script><script>alert(1)</script>\n中文'
FAULTY = """
from opspec.tensorrt import Unsupported, converter, trt


@converter("pd_op.tanh")
def tanh(network, paddle_op, inputs):
    rank = len(inputs[0].shape)
    if rank == 0:
        raise Unsupported("no scalars")
    if rank == 1:
        raise KeyError("vector")
    kind = trt.ActivationType.SIGMOID if rank > 2 else trt.ActivationType.TANH
    return network.add_activation(inputs[0], kind).get_output(0)
"""


@pytest.fixture(scope="session")
def awkward():
    return AWKWARD


@pytest.fixture(scope="module")
def records(new_project):
    project = new_project()
    rules = [{"when": "x.rank == 2", "kind": "crash", "reason": AWKWARD, "partial": True}]
    project.spec(f"extends: unary\ntargets: {{tensorrt: {{skip: {json.dumps(rules)}}}}}")
    project.generate()
    ran = project.pytest("--target=tensorrt", "--target=onnx")
    assert ran.status == 0
    return ran.records


@pytest.fixture(scope="module")
def faulty(new_project):
    """A run with an expected refusal, crash and wrong result, and a new wrong result at rank 4."""
    project = new_project()
    kinds = {0: "not_implemented", 1: "crash", 3: "wrong_result"}
    rules = [
        {"when": f"x.rank == {rank}", "kind": kind, "reason": f"{kind} {AWKWARD}"}
        for rank, kind in kinds.items()
    ]
    project.spec(f"extends: unary\ntargets: {{tensorrt: {{skip: {json.dumps(rules)}}}}}")
    project.spec("extends: unary", op="sin")
    project.write("faulty.py", FAULTY)
    project.generate()
    project.ran = project.pytest("--converters=faulty.py", "-q")
    return project


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.text = html, [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def part(self, anchor):
        return Page(self.html.partition(f'id="{anchor}"')[2].partition("</table>")[0]).text

    @property
    def views(self):
        packed = re.findall(r'data-view="(.*?)">(.*?)<', self.html)
        return {name: Page(gzip.decompress(base64.b64decode(text)).decode()) for name, text in packed}


@pytest.fixture
def report(project, opspec):
    def make(*runs, since=None):
        def saved(name, lines):
            return project.write(name, "".join(json.dumps(line) + "\n" for line in lines))

        earlier = ["--since", saved("earlier.jsonl", since)] if since else []
        ran = opspec(
            "report", *(saved(f"{k}.jsonl", run) for k, run in enumerate(runs)), *earlier, "--out=report.html"
        )
        assert ran.status == 0
        return Page((project.root / "report.html").read_text())

    return make
