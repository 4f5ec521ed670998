"""The calculator and the words of the working, in a browser."""

import pytest

from c07lint.read.shorthand import trf_from_shorthand
from tests.browser.driving import choose
from tests.explain.test_published import GAMES, TABLE

pytestmark = pytest.mark.browser


def in_view(page, selector):
    return 0 <= page.wait_for_selector(selector).bounding_box()["y"] < 400


def test_everyday_words_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 600})
    page.press("#check-tab", "ArrowRight")
    page.fill("#rounds", "")
    page.keyboard.type("2,5: 1,0:0; half bye\n")
    page.wait_for_selector("#calculation td:text-is('half bye')", timeout=90_000)
    assert in_view(page, "#calculation .verdict")
    assert "1.5 points from 3 rounds" in page.text_content("#calculation .verdict")
    assert (
        page.locator("#calculation .verdict").evaluate("p => getComputedStyle(p).fontWeight")
        == "400"
    )
    assert "Check round 2" in page.text_content("#calculation .verdict")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.fill("#rounds", "3:0,5,5:1")
    page.get_by_role("button", name="Calculate").click()
    box = page.wait_for_selector("#calculator-refusal").bounding_box()
    assert 0 <= box["y"] <= 600 - box["height"]
    assert '"3:loss; 5.5:win", or as "3:draw; 5:win"' in page.text_content("#calculator-refusal")


@pytest.mark.parametrize(
    ("before", "answer"),
    [("1:1 2:0", "#calculation .verdict"), ("nonsense", "#calculator-refusal")],
)
def test_the_last_answer_goes_as_soon_as_another_is_asked_for(page, before, answer):
    page.click("#calculator-tab")
    page.fill("#rounds", before)
    page.keyboard.press("Enter")
    page.wait_for_selector(answer, timeout=90_000)
    page.fill("#rounds", "1.5:= 1:1")
    # In one script, so that the new answer cannot arrive before the look.
    meanwhile = page.evaluate("""() => {
        document.getElementById("calculator").requestSubmit();
        const places = document.querySelectorAll("#calculation, #calculator-refusal");
        return [...places].map((place) => place.textContent);
    }""")
    assert meanwhile == ["", ""]
    assert "1.5 + 1" in page.wait_for_selector("#calculation:has(.verdict)").text_content()


def test_pasted_lines_stay_rounds(page):
    page.fill("#pasted", "half\nbye")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+x")
    page.press("#check-tab", "ArrowRight")
    page.fill("#rounds", "")
    page.keyboard.press("ControlOrMeta+v")
    assert page.input_value("#rounds") == "half; bye"


def test_every_example_in_the_help_is_understood(page):
    page.press("#check-tab", "ArrowRight")
    examples = page.locator("#notation code").all_text_contents()
    page.fill("#rounds", "; ".join(examples))
    page.keyboard.press("Enter")
    page.wait_for_selector(f"#calculation :text('from {len(examples)} rounds')", timeout=90_000)


def test_the_working_stands_beside_the_published_figures(page, tmp_path):
    (tmp_path / "a.trf").write_text(trf_from_shorthand(GAMES))
    (tmp_path / "a.csv").write_text(TABLE)
    choose(page, tmp_path / "a.trf", tmp_path / "a.csv")
    page.click("tr[data-number='1']")
    text = page.wait_for_selector("#working[open] #working-body").text_content()
    assert "The published place of Ada Example is 2nd, but the results give 1st." in text
    assert "Published for Ada Example: 2.75, where the results give 1.75." in text


def test_the_tabs_and_the_field_fit_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 600})
    page.click("#calculator-tab")
    boxes = [one.bounding_box() for one in page.get_by_role("tab").all()]
    assert len({one["y"] for one in boxes}) == 1
    assert boxes[0]["height"] < 50
    assert page.locator("#rounds").bounding_box()["width"] > 300
