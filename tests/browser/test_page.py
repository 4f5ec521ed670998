import json
import re
import zipfile

import openpyxl
import pytest
import yaml

from c07lint.browser.words import for_page
from tests.browser.driving import EXAMPLE, checking, choose, example, findings
from tests.documents import docx, pdf
from tests.running import checked, run
from tests.shared import ROOT, SHARED, needs_shared

pytestmark = pytest.mark.browser

WORDING = """Hilltop Masters
The tournament is a round robin.
Ties are broken in this order:
1. Direct encounter
2. Buchholz
3. Games one elected to play
Any remaining ties are decided by drawing of lots.
"""


def by_command(*paths):
    order = ("error", "warning", "note").index
    told = sorted(checked(*paths)["findings"], key=lambda one: order(one["severity"]))
    found = [(one["rule"], for_page(one["message"])) for one in told]
    assert found
    return found


@pytest.mark.parametrize(("name", "make"), [("rules.docx", docx), ("rules.pdf", pdf)])
def test_a_document_gives_the_commands_findings(page, here, name, make):
    (here / name).write_bytes(make(WORDING))
    choose(page, here / name)
    assert findings(page) == by_command(name)


def test_a_trf_and_a_workbook_added_in_turn_give_the_commands_findings(page, here):
    book = openpyxl.Workbook()
    for line in (EXAMPLE / "standings.csv").read_text().splitlines():
        book.active.append(line.replace("TB1", "BH").replace("TB2", "SB").split(";"))
    book.save("final.xlsx")
    (here / "open.trf").write_bytes((EXAMPLE / "open.trf").read_bytes())
    choose(page, here / "open.trf")
    alone = findings(page)
    assert page.locator("tr[data-number]").count() == 11
    choose(page, here / "final.xlsx")
    assert findings(page) == by_command("open.trf", "final.xlsx") != alone
    with checking(page):
        page.get_by_role("button", name="Remove final.xlsx").click()
    assert findings(page) == alone


@pytest.mark.parametrize(
    ("name", "text"),
    [("open.trf", "012 Garbled\n001 ?? ~~ ##\n"), ("open.yaml", "system: swiss\ntiebraeks: [BH]")],
)
def test_a_broken_file_gives_its_message(page, here, name, text):
    (here / name).write_text(text)
    problem = json.loads(run("check", name, "--format", "json").stdout)["unreadable"][0]
    choose(page, here / name)
    assert (
        problem["message"]
        .replace("`", '"')
        .startswith(page.locator("#summary h4").first.text_content())
    )


def test_a_correction_checks_again_and_can_be_undone(page):
    example(page)
    before = findings(page)
    assert page.input_value("#date") == "2026-09-12"
    with checking(page):
        page.get_by_label("First day").fill("2025-09-12")
    assert page.input_value("#edition") == "2024-08"
    assert "tiebreak-value-differs" in dict(before).keys() - dict(findings(page)).keys()
    with checking(page):
        page.get_by_role("button", name="Undo corrections").click()
    assert findings(page) == before


def test_a_name_opens_the_working_by_keyboard_and_gets_the_focus_back(page):
    example(page)
    page.get_by_role("button", name="Hugo Example").first.press("Enter")
    page.wait_for_selector("dialog[open]")
    assert "Hugo Example" in page.text_content("#working-title")
    assert "Buchholz" in page.text_content("#working-body")
    carla = page.locator("#other option", has_text="Carla Example").get_attribute("value")
    page.get_by_label("Compare with").select_option(carla)
    page.wait_for_selector("#working-title:has-text('Carla Example')")
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.textContent") == "Hugo Example"


def test_the_download_is_the_commands_report(page, monkeypatch):
    example(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the report").click()
    monkeypatch.chdir(EXAMPLE)
    expected = run("check", "regulations.yaml", "--format", "html").stdout
    # Only the advice differs, since the page names no command.
    ours, theirs = (
        re.sub("<p><strong>What to do.*", "", one)
        for one in (download.value.path().read_text(encoding="utf-8"), expected)
    )
    assert ours == theirs


def test_pasted_text_is_checked_and_its_wording_can_be_copied(page):
    with checking(page):
        page.get_by_label("Or paste text").fill(WORDING)
    assert "buchholz-in-round-robin" in dict(findings(page))
    page.get_by_role("button", name="Copy the wording").first.click()
    page.wait_for_selector("button:text-is('Copied')")
    assert page.evaluate("navigator.clipboard.readText()") == page.text_content(".wording")


def test_a_dropped_file_is_checked_and_its_text_stays_text(page):
    drop = """([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    text = (EXAMPLE / "open.trf").read_text().replace("Hugo Example", "<u>Hugo</u> ")
    with checking(page):
        page.evaluate(drop, ["<u>.trf", text])
    page.get_by_role("button", name="<u>Hugo</u>").click()
    page.wait_for_selector("dialog[open]")
    assert page.locator("u").count() == 0


def test_the_calculator_by_keyboard(page):
    page.press("#check-tab", "ArrowRight")
    page.keyboard.press("Tab")
    page.keyboard.type("3.5:1 4:= 3:1 2.5:0\n")
    assert (
        "3.5 + 4 + 3 + 2.5" in page.wait_for_selector("#calculation:has(.verdict)").text_content()
    )
    page.fill("#rounds", "nonsense")
    page.keyboard.press("Enter")
    assert "nonsense" in page.wait_for_selector("#calculator-refusal").text_content()


def test_every_example_is_read_and_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    for name in page.locator("[data-example]").all_text_contents():
        example(page, name)
        assert page.is_visible("#summary .verdict")
        assert page.locator("#summary .finding").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_no_request_leaves_the_site(page, traffic):
    """The fixture looks at each request. This shows that it sees the worker's too."""
    example(page)
    assert any(request.url.endswith("/python/core.zip") for request in traffic["requests"])
    policy = page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert {"default-src 'none'", "connect-src 'self'"} <= set(policy.split("; "))


def test_a_failed_download_is_told_and_the_next_check_recovers(browser, address):
    page = browser.new_context().new_page()
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto(address)
    page.wait_for_selector("#loading:has-text('could not be downloaded')")
    page.context.unroute("**/*.wasm")
    example(page)
    assert findings(page)
    page.context.close()


@needs_shared
def test_a_real_open_is_diagnosed_with_nothing_typed(page, monkeypatch):
    folder = SHARED / "corpus/events/arad-open-2026"
    choose(page, folder / "results.trf", folder / "standings.html")
    monkeypatch.chdir(folder)
    assert findings(page) == by_command("results.trf", "standings.html")
    assert "tiebreak-value-differs" in dict(findings(page))
    assert page.locator(".sheet tbody tr").count() == checked(".")["participants"]


def test_the_sites_rules_read_the_same_without_libyaml(site):
    with zipfile.ZipFile(next(site.glob("*/python/core.zip"))) as core:
        for path in (ROOT / "rules").rglob("*.yaml"):
            shipped = core.read(f"c07lint/_data/{path.relative_to(ROOT).as_posix()}")
            native = yaml.load_all(path.read_bytes(), yaml.CSafeLoader)
            assert list(yaml.safe_load_all(shipped)) == list(native), path


def test_the_site_holds_the_licences(site):
    text = (site / "licences.txt").read_text(encoding="utf-8", errors="replace")
    pins = (ROOT / "web/wheels.txt").read_text().splitlines()
    wheels = [pin.split("==")[0].replace("-", "_") for pin in pins if not pin.startswith("#")]
    assert [name for name in wheels if f"===== {name}-" not in text] == []
    assert "Mozilla Public License Version 2.0" in text
