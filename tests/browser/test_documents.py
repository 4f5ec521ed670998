"""A document on the page: its reading, its corrections and what is written from it."""

import io
import zipfile

import pytest

from c07lint.read.regulations import read_regulations
from tests.browser.driving import checking, choose, example, findings
from tests.documents import docx

pytestmark = pytest.mark.browser


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    return download.value.path().read_bytes()


def rules(page):
    return [rule for rule, _ in findings(page)]


def test_a_value_stands_beside_its_words_and_can_be_corrected(page):
    example(page, "A German invitation")
    assert "understood from the text" not in page.inner_text("#summary")
    marked = page.locator("#words-tiebreaks mark").all_text_contents()
    assert marked == ["Direkter Vergleich", "Buchholz-Wertung", "Anzahl der Siege"]
    assert page.locator(".reading:has(#words-tiebreaks) #tiebreaks").count() == 1
    assert "Not found in the text" in page.inner_text("#words-rounds")
    assert "drawing-of-lots" in rules(page)
    with checking(page):
        page.get_by_label("Ties that remain", exact=True).select_option("shared")
    assert "drawing-of-lots" not in rules(page)
    with checking(page):
        page.click("#read-rounds")
        page.keyboard.type("9")
        page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.id") == "tiebreaks"
    assert '"Rounds", 9' in page.inner_text("#summary")
    (stated,) = read_regulations("r.yaml", downloaded(page, "Download as a regulations file"))
    assert (stated.rounds, stated.remaining_ties) == (9, "shared")
    with checking(page):
        page.click("#undo")
    assert page.input_value("#read-rounds") == ""
    assert page.input_value("#read-remaining_ties") == "lots"


def test_a_doubtful_reading_can_be_confirmed(page):
    with checking(page):
        page.fill("#pasted", "A Swiss. Tie-breaks: Buchholz, results against leaders, wins.")
    page.get_by_role("button", name="Skip to the findings").click()
    assert page.evaluate("document.activeElement.id") == "details"
    with checking(page):
        page.get_by_role("button", name="This is right").click()
    assert "Typed by you" in page.inner_text("#words-tiebreaks")


def test_the_common_fields_go_back_for_other_files(page):
    example(page, "A German invitation")
    example(page, "Outdated regulations")
    assert not page.is_visible("#reading")
    assert not page.is_visible("#download-regulations")
    assert all(page.is_visible(f"#{name}") for name in ("date", "system", "tiebreaks", "unrated"))
    page.click("#show-fixed")
    assert b"tiebreaks:" in downloaded(page, "Download the text")


def test_the_wording_follows_the_language_and_the_corrections(page):
    example(page, "A German invitation")
    page.click("#show-wording")
    page.wait_for_selector("#wording .wording[lang=de]")
    page.select_option("#language", "en")
    page.wait_for_selector("#wording .wording[lang=en]")
    page.fill("#tiebreaks", "DE, SB")
    assert not page.is_visible("#wording .wording")
    with checking(page):
        page.keyboard.press("Enter")
    page.locator("#wording").get_by_role("button", name="Copy the wording").click()
    page.wait_for_selector("#wording button:text('Copied')")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "2. Sonneborn-Berger (SB)" in copied
    assert "Buchholz" not in copied
    word = zipfile.ZipFile(io.BytesIO(downloaded(page, "Download as Word")))
    assert b"Sonneborn-Berger (SB)" in word.read("word/document.xml")


def test_a_word_file_gives_replacements_to_copy(page, tmp_path):
    file = tmp_path / "rules.docx"
    file.write_bytes(
        docx("The event is a round robin.\nTie-breaks: direct encounter, Buchholz, Koya.")
    )
    choose(page, file)
    page.click("#show-fixed")
    page.get_by_role("button", name="Copy the replacement").click()
    page.wait_for_selector("#fixed button:text('Copied')")
    assert page.evaluate("navigator.clipboard.readText()") == "Tie-breaks: direct encounter, Koya."
    assert "Changes the meaning" in page.inner_text("#fixed")
