"""A long table on the page, and the page on a phone."""

import re

import pytest

from tests.browser.driving import EXAMPLE, checking, choose, example
from tests.generator import Plan, generate
from tests.shared import ROOT

pytestmark = pytest.mark.browser
phones = pytest.mark.parametrize("width", [390, 320])

ROWS = "#standings tbody tr:visible"
LONG = "Fantasiewicz-Müllerstein, Zoë Ida"


@pytest.fixture
def large(here):
    """Its ranks are the start numbers, so without them it has only computed standings."""
    text = generate(Plan(seed=1, size=209, rounds=9)) + "202 BH/C1,BH,SB,DE,WIN\n"
    text = re.sub(r"(?m)^(001.{82}).{4}", r"\1    ", text)
    text = text.replace(f"{'Player 77':33}", LONG).replace(f"{'Player 78':33}", "N" * 33)
    (here / "large.trf").write_text(text, encoding="utf-8")
    return here / "large.trf"


def on_screen(page, element):
    """Within the window's width, and neither clipped nor covered at its middle."""
    return element.evaluate("""(one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        const there = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return left >= 0 && right <= innerWidth && one.contains(there);
    }""")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def focused(page):
    return page.evaluate("document.activeElement.textContent")


def search(page, text, shown):
    page.get_by_label("Find a name").fill("")
    page.keyboard.type(text)
    page.wait_for_selector(f"#found:text-is('{shown}')")


def open_working(page, name="Hugo Example"):
    page.locator("#standings").get_by_role("button", name=name).first.click()
    page.wait_for_selector("dialog[open]")


def test_a_search_narrows_the_table(page, large):
    choose(page, large)
    search(page, "zoe MULLER", "1 of 209 shown")
    page.keyboard.press("Tab")
    assert focused(page) == LONG
    search(page, "nobody", "None of 209 shown")
    assert page.locator(ROWS).count() == 0


def test_only_rows_that_differ(page):
    example(page)
    table = page.locator(".sheet tbody")
    marked = table.locator("tr:has(.differs, .lawful)").count()
    page.get_by_label("Only rows that differ").check()
    page.wait_for_selector(f"#found:text-is('{marked} of 11 shown')")
    assert 0 < table.locator("tr:visible").count() == marked < 11


def test_the_table_is_one_tab_stop_with_arrow_keys(page, large):
    choose(page, large)
    names = page.locator("#standings tbody button").all_text_contents()
    page.focus("#find")
    for key, row in (("Tab", 0), ("ArrowDown", 1), ("PageDown", 11), ("End", 208), ("PageUp", 198)):
        page.keyboard.press(key)
        assert focused(page) == names[row]
        assert on_screen(page, page.locator(":focus"))
    page.keyboard.press("Tab")
    assert page.locator("#standings :focus").count() == 0
    page.keyboard.press("Shift+Tab")
    assert focused(page) == names[198]


@phones
def test_headings_and_names_stay_in_view(page, large, width):
    page.set_viewport_size({"width": width, "height": 800})
    choose(page, large)
    page.locator("#standings .scroll").hover()
    page.mouse.wheel(900, 3000)
    page.wait_for_function("() => document.querySelector('#standings .scroll').scrollTop > 2000")
    assert on_screen(page, page.locator("#standings thead .name"))
    names = page.locator("#standings tbody .name").all()
    assert any(on_screen(page, name) for name in names[40:])
    assert fits(page)


@phones
def test_both_players_of_a_comparison_are_on_the_screen(page, large, width):
    page.set_viewport_size({"width": width, "height": 800})
    choose(page, large)
    open_working(page, LONG)
    assert page.locator("#other optgroup").first.get_attribute("label") == "On the same score"
    page.get_by_label("Compare with").select_option("78")
    table = page.locator(".explanation:has(h5:text-is('Side by side')) table")
    table.scroll_into_view_if_needed()
    assert [on_screen(page, cell) for cell in table.locator("th.number").all()] == [True, True]
    assert page.locator("dialog").evaluate("(one) => one.scrollWidth <= one.clientWidth")


def test_back_closes_the_dialog_and_closing_leaves_no_entry(page, address):
    example(page)
    page.evaluate("history.pushState('before', ''); history.pushState(null, '')")
    for close in (
        page.go_back,
        lambda: page.click("#close"),
        lambda: page.press("#close", "Escape"),
    ):
        open_working(page)
        close()
        page.wait_for_function("() => !document.querySelector('dialog[open]') && !history.state")
        assert (page.url, focused(page)) == (address, "Hugo Example")
    page.go_back()
    assert page.evaluate("history.state") == "before"


@phones
def test_a_verdict_is_on_the_screen_after_files_or_an_example(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    for act in (example, lambda page: choose(page, EXAMPLE / "open.trf")):
        page.evaluate("scrollTo(0, 0)")
        act(page)
        assert on_screen(page, page.locator("#summary .verdict"))
        assert fits(page)


@phones
def test_a_paste_shows_its_verdict_and_keeps_the_caret(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate("scrollTo(0, 0)")
    with checking(page):
        page.click("#pasted")
        page.keyboard.insert_text("The tournament is a round robin. Tie-breaks: 1. Buchholz")
    sign, verdict = page.locator("#sign"), page.locator("#summary .verdict")
    sign.wait_for()
    assert sign.text_content() == verdict.text_content()
    assert on_screen(page, sign)
    assert on_screen(page, page.locator("#pasted:focus"))
    sign.click()
    assert on_screen(page, verdict)
    assert sign.is_hidden()


def test_a_correction_shows_its_verdict(page):
    page.set_viewport_size({"width": 320, "height": 600})
    example(page)
    before = page.text_content("#summary .verdict")
    with checking(page):
        page.get_by_label("Tie-breaks, in order").fill("SB")
        page.keyboard.press("Enter")
    page.locator("#sign").wait_for()
    assert page.text_content("#sign") == page.text_content("#summary .verdict") != before
    assert on_screen(page, page.locator("#tiebreaks:focus"))


@phones
def test_an_inbox_fits_a_phone(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.check("#rating-report")
    choose(page, *(one for one in (ROOT / "examples/federation/inbox").iterdir() if one.is_file()))
    is_narrow, is_seen = fits(page), on_screen(page, page.locator("#overview li").first)
    with checking(page):
        page.uncheck("#rating-report")
    assert is_narrow
    assert is_seen
