"""The prize list on the page, with real key presses."""

import shutil

import pytest

import c07lint
from tests.browser.driving import checking, choose, example
from tests.browser.test_prize_requests import INVITATION
from tests.shared import ROOT

pytestmark = pytest.mark.browser

EXAMPLE = ROOT / "examples/prizes"


def settled(page):
    page.wait_for_selector("#prizes-panel[aria-busy=false]", timeout=60_000)


def enter(page, field, text):
    field.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(text)
    settled(page)


def open_prizes(page):
    page.get_by_role("button", name="Work out the prize list").click()
    settled(page)
    return page.get_by_label("Money or things")


def winners(page):
    return page.locator("#prize-list .award td:nth-child(2)").all_inner_texts()


def test_prizes_are_typed_printed_and_downloaded(page, tmp_path):
    choose(page, EXAMPLE / "open.trf")
    places = open_prizes(page)
    enter(page, places, "€1.000; 2x300")
    page.get_by_label("Players on equal points").select_option("equal")
    page.get_by_role("button", name="Add a category").click()
    page.keyboard.type("Women")
    page.keyboard.press("Tab")
    page.keyboard.type("50")
    settled(page)
    assert "Say above who may win it" in page.inner_text(".category")
    assert not winners(page)
    page.locator(".category [name=sex]").select_option("f")
    settled(page)
    assert page.inner_text("#prize-status") == "Total paid: 1650 EUR of 1650 EUR."
    assert winners(page)[::3] == ["Ada Example", "Elena Example"]

    page.evaluate("addEventListener('beforeprint', () => (window.printed = true))")
    page.get_by_role("button", name="Print the list").click()
    page.wait_for_function("() => window.printed")
    page.emulate_media(media="print")
    printed = page.inner_text("body").split()
    on_list = page.inner_text("#prize-list").split()
    page.emulate_media(media="null")
    assert printed == on_list

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the regulations file").click()
    download.value.save_as(tmp_path / "prizes.yaml")
    shutil.copy(EXAMPLE / "open.trf", tmp_path)
    assert [one.name for one in c07lint.prizes(tmp_path / "prizes.yaml").awards] == winners(page)


def test_no_list_stands_beside_fields_that_it_does_not_follow(page):
    choose(page, EXAMPLE / "open.trf", EXAMPLE / "regulations.yaml")
    places = open_prizes(page)
    assert places.input_value() == "1000; 700; 500; 300; 200"
    assert page.is_visible("#prize-list table")
    assert page.evaluate(
        """() => {
          document.getElementById("prize-form").dispatchEvent(new Event("input", {bubbles: true}));
          return getComputedStyle(document.getElementById("prize-list")).visibility === "hidden";
        }"""
    )
    enter(page, places, "500 300")
    assert "could be one prize or more" in page.inner_text("#prize-form small.fault")
    assert not (winners(page) or page.is_visible("#print-prizes"))
    enter(page, places, "500")
    page.click("#check-tab")
    page.fill("#tiebreaks", "")
    with checking(page):
        page.fill("#tiebreaks", "nonsense")
        page.keyboard.press("Enter")
    page.click("#prizes-tab")
    assert not page.is_visible("#prize-list")
    assert page.is_visible("#prizes-unsettled")


def test_typed_prizes_stay_with_their_event(page):
    choose(page, EXAMPLE / "open.trf")
    enter(page, open_prizes(page), "77")
    page.click("#check-tab")
    example(page)
    assert open_prizes(page).input_value() != "77"
    page.click("#check-tab")
    with checking(page):
        page.get_by_role("button", name="Back to my files").click()
    with checking(page):
        page.fill("#tiebreaks", "SB")
        page.keyboard.press("Enter")
    page.press("#check-tab", "End")
    settled(page)
    assert page.get_by_label("Money or things").input_value() == "77"
    assert "typed on the page" in page.inner_text("#prize-list")


def test_typed_prizes_and_sharing_show_under_the_check(page, tmp_path):
    (tmp_path / "invitation.txt").write_text(INVITATION)
    choose(page, tmp_path / "invitation.txt", EXAMPLE / "open.trf")
    page.click("#show-wording")
    enter(page, open_prizes(page), "777")
    page.get_by_label("Players on equal points").select_option("hort")
    with checking(page):
        page.click("#check-tab")
    assert page.get_by_label("Sharing of prizes").input_value() == "hort"
    assert "Hort" in page.locator("#wording pre", has_text="777").inner_text()


def test_a_reload_asks_first_once_prizes_are_typed(page):
    asks = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    choose(page, EXAMPLE / "open.trf")
    places = open_prizes(page)
    assert not page.evaluate(asks)
    enter(page, places, "777")
    assert page.evaluate(asks)
