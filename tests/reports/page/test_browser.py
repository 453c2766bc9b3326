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
    verdict = json.loads((repository / "tests/stored/verify-1/verify.json").read_text())
    faulty.write("verify.json", json.dumps(verdict | {"model": "模型/my conv#1.json"}))
    assert faulty.opspec("report", "results.jsonl", "verify.json", "--out=report.html").status == 0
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
    return [text.split("\xa0")[1] for text in page.locator("#faults tr:visible .badge").all_inner_texts()]


def test_it_opens_with_what_is_new_and_then_the_worst(page):
    assert page.locator("h2").all_inner_texts()[:2] == ["What is new", "Known faults, from the worst"]
    expect(page.locator("#new")).to_contain_text("wrong result")
    assert harms(page) == ["wrong result", "crash", "refused"]


def test_search_filter_and_sort(page):
    ops = page.locator("#ops tbody th:visible")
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


def test_a_model_shows_its_depth_with_the_guilty_op(page):
    page.locator("#models a").click()
    expect(page.locator(".depth circle")).to_have_count(10)
    expect(page.locator(".depth .guilty")).to_contain_text("pd_op.leaky_relu at position 19")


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
