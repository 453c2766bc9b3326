"""The report in a real browser."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")) and "CI" not in os.environ:
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def address(faulty, repository):
    """A run with a fault of two harms and a fixed one, and a model in each state."""
    verdict = json.loads((repository / "tests/stored/verify-1/verify.json").read_text())
    [guilty], errors = verdict["blamed"], verdict["errors"]
    known = guilty | {"known_fault": "slope", "reason": "The slope is lost.", "rewrite": "as-maximum"}
    nothing_wrong = {"problem": None, "blamed": [], "way_round": None}
    models = {
        "模型/my conv#1.json": {},
        "repairable": {"blamed": [known], "way_round": None, "target": "onnx:opset=auto"},
        "stuck": {
            "way_round": None,
            "errors": [e | {"error": 4e16} if e["position"] == 19 else e for e in errors],
        },
        "blank": nothing_wrong | {"verdict": "inconclusive", "summary": "Each output is empty."},
    }
    faulty.write(
        "verify.json", "".join(json.dumps(verdict | v | {"model": k}) + "\n" for k, v in models.items())
    )
    rule = {"kind": "crash", "reason": "Two harms.", "file": "k.yaml", "line": 1, "fault": "twofold"}
    unneeded = rule | {"reason": "It is never needed.", "partial": True, "fault": None}
    sines = [record | {"target": "lite"} for record in faulty.ran.records if record["op"] == "sin"]
    for record, stage in zip(sines, ["mismatch", "crash", "crash"], strict=False):
        record.update(verdict="xfailed", stage=stage, rules=[rule], rule=0)
    sines[3].update(verdict="xpassed", fixed=["mended"])
    sines[4].update(rules=[unneeded])
    faulty.write("lite.jsonl", "".join(json.dumps(record) + "\n" for record in sines))
    assert (
        faulty.opspec("report", "results.jsonl", "lite.jsonl", "verify.json", "--out=report.html").status == 0
    )
    return (faulty.root / "report.html").as_uri()


@pytest.fixture
def page(browser, address):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page, problems = context.new_page(), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("dialog", lambda dialog: problems.append(dialog))
        page.on("request", lambda request: request.url.startswith("file:") or problems.append(request))
        page.goto(address)
        yield page
    assert not problems


def harms(page):
    badges = page.locator("#faults tr:visible", has_text="tensorrt").locator(".badge")
    return [text.split("\xa0")[1].partition(":")[0] for text in badges.all_inner_texts()]


def open_model(page, name):
    page.locator("#models").get_by_role("link", name=name).click()
    expect(page.locator("#view h1")).to_contain_text(name)
    return page.locator("#view")


def test_it_opens_with_what_is_new_and_then_the_worst(page):
    assert page.locator("h2").all_inner_texts()[:2] == ["What is new", "Known faults, from the worst"]
    expect(page.locator("#new")).to_contain_text("wrong result")
    assert harms(page) == ["wrong result", "crash", "refused"]


def test_search_filter_and_sort(page):
    ops = page.locator("#ops tbody th:visible")
    page.get_by_label("Target").select_option("tensorrt")
    page.get_by_label("Harm").select_option("crash")
    assert (harms(page), ops.all_inner_texts()) == (["crash"], ["tanh"])
    page.get_by_label("Harm").select_option("")
    page.get_by_label("Search").fill("SIN")
    assert (harms(page), ops.all_inner_texts()) == ([], ["sin"])
    page.get_by_label("Search").fill("")
    for order in (["sin", "tanh"], ["tanh", "sin"]):
        page.locator("#ops").get_by_role("button", name="op").click()
        assert ops.all_inner_texts() == order


def test_a_link_leads_to_a_case_with_its_values_and_its_command(page, faulty, address, awkward):
    record = next(r for r in faulty.ran.records if r["verdict"] == "xfailed" and r["stage"] == "mismatch")
    page.goto("about:blank")
    page.goto(f"{address}#tanh/tensorrt/{record['id']}")
    case = page.locator(".case", has_text=record["id"])
    expect(case.locator("dl")).to_be_in_viewport()
    for text in [*record["evidence"].values(), record["message"], awkward]:
        expect(case).to_contain_text(text)
    case.get_by_role("button", name="Copy").click()
    expect(case.get_by_role("button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == record["command"]
    page.get_by_role("link", name="Overview").click()
    expect(page.locator("#faults")).to_be_visible()


def test_a_fault_has_a_count_for_each_harm_and_its_link_shows_its_cases(page):
    row = page.locator("#faults tr", has_text="twofold")
    expect(row.locator(".badge")).to_have_text(["≠ wrong result: 1", "! crash: 2"])
    for harm, is_shown in {"wrong result": True, "refused": False, "crash": True}.items():
        page.get_by_label("Harm").select_option(harm)
        assert row.is_visible() == is_shown
    row.get_by_role("link", name="3 cases").click()
    expect(page.locator("#view td a")).to_have_count(3)
    page.locator("#view td a").last.click()
    expect(page.locator(".case[open]")).to_contain_text("Two harms.")


def test_fixed_faults_and_gaps(page):
    expect(page.locator("#no-longer")).to_contain_text("mended")
    expect(page.locator("#unneeded")).to_contain_text("It is never needed.")
    expect(page.locator("#unspecified")).to_contain_text("pd_op.split")


def test_a_target_stands_for_its_variants(page):
    page.get_by_label("Target").select_option("onnx")
    expect(page.locator("#models a:visible")).to_have_text(["repairable"])


@pytest.mark.parametrize(
    ("words", "ops"), [("sin lite", ["sin"]), ("pd_op.tanh", ["tanh"]), ("tanh lite", [])]
)
def test_search_knows_targets_and_pir_names_and_says_how_many_match(page, words, ops):
    page.get_by_label("Search").fill(words)
    expect(page.locator("#ops tbody th:visible")).to_have_text(ops)
    expect(page.locator("#ops + p span")).to_have_text("1 of 2" if ops else "Nothing found.")


def test_search_finds_a_case_by_its_id(page, faulty):
    case = next(record["id"] for record in faulty.ran.records if record["op"] == "tanh")
    page.get_by_label("Search").fill("tanh-static-fp32-0000000000")
    expect(page.get_by_role("status")).to_contain_text("Nothing found")
    page.get_by_label("Search").fill(case)
    page.get_by_role("status").get_by_role("link").click()
    expect(page.locator(".case", has_text=case).locator("dl")).to_be_in_viewport()


def test_after_back_the_lists_match_the_box(page):
    page.get_by_label("Search").fill("sin")
    page.goto("about:blank")
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("sin")
    expect(page.locator("#ops tbody th:visible")).to_have_text(["sin"])


@pytest.mark.parametrize("anchor", ["50%", "cos/tensorrt", "tanh/tensorrt/tanh-static-fp32-0000000000"])
def test_a_dead_link_says_so(page, address, anchor):
    expect(page.get_by_role("alert")).to_be_hidden()
    page.goto(f"{address}#{anchor}")
    expect(page.get_by_role("alert")).to_have_text(f"This report has no {anchor}.")


def test_copy_works_with_no_clipboard_as_on_plain_http(page, address):
    page.evaluate("window.kept = navigator.clipboard; delete Navigator.prototype.clipboard")
    page.goto(f"{address}#tanh/tensorrt")
    case = page.locator(".case[open]").first
    case.get_by_role("button", name="Copy").click()
    expect(case.get_by_role("button")).to_have_text("Copied")
    assert page.evaluate("kept.readText()") == case.locator(".command").inner_text()


def test_a_failed_model_with_a_way_round(page):
    view = open_model(page, "my conv")
    expect(view.locator("#what-to-do")).to_have_text("A way round: keep pd_op.leaky_relu out of TensorRT")
    for title, text in {
        "inputs at max": "x [3, 3, 16, 16]",
        "the whole model": "8 of 8 elements differ; at [1, 1, 0, 0] Paddle gives 0.082096756",
        "this op alone": "1180 of 2352 elements differ; at [2, 3, 4, 5] Paddle gives -0.9065372",
    }.items():
        expect(view.locator(f"dt:text-is('{title}') + dd")).to_contain_text(text)
    expect(view.locator(".depth circle")).to_have_count(10)
    expect(view.locator(".depth .guilty")).to_contain_text("pd_op.leaky_relu at position 19")


def test_a_failed_model_with_a_repair(page):
    view = open_model(page, "repairable")
    expect(view.locator("#what-to-do")).to_have_text("A repair: opspec repair rewrites pd_op.leaky_relu.")
    expect(view).to_contain_text("slope The slope is lost.")


def test_a_failed_model_with_neither_has_its_huge_error_at_its_height(page):
    view = open_model(page, "stuck")
    expect(view.locator("#what-to-do")).to_have_text("No way round and no repair was found.")
    heights = {tick.text_content(): tick.get_attribute("y") for tick in view.locator(".tick").all()}
    heights["op"] = view.locator(".guilty").get_attribute("y")
    assert sorted(heights, key=lambda label: float(heights[label][:-1]))[:3] == ["1e20", "op", "1e13"]


def test_an_inconclusive_model_says_why_and_blames_nothing(page):
    expect(page.locator("#models tr", has_text="blank").locator(".badge")).to_have_text("? inconclusive")
    view = open_model(page, "blank")
    expect(view).to_contain_text("Each output is empty.")
    expect(view.locator("#what-to-do, .guilty")).to_have_count(0)


@pytest.mark.parametrize("link", ["h1", "#new a", "#models a", "nav a[href='#tolerances']"])
def test_nothing_is_wider_than_a_phone(page, link):
    page.set_viewport_size({"width": 390, "height": 800})
    page.locator(link).first.click()
    expect(page.locator("#overview" if link == "h1" else "#view h1")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_dark_mode(page):
    def brightness():
        return int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])

    assert brightness() > 200
    page.emulate_media(color_scheme="dark")
    assert brightness() < 50
