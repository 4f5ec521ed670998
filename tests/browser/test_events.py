"""Several events on the page, and corrections, with real key presses."""

import re
import zipfile

import pytest

from c07lint.read.shorthand import trf_from_shorthand
from tests.browser.driving import EXAMPLE, checking, choose, example, findings
from tests.events import ALL_PLAYED
from tests.shared import ROOT

pytestmark = pytest.mark.browser

OPEN = ROOT / "examples/open"
FOR_A_TERMINAL = re.compile(r"(?<![\w-])--[a-z]|`|c07lint (check|explain|init|standings)|\w_\w+:")


def report(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the report").click()
    return download.value.path().read_text(encoding="utf-8")


def test_an_archive_gives_each_event_its_verdict(page, here):
    with zipfile.ZipFile("both.zip", "w") as archive:
        for path in (*EXAMPLE.iterdir(), *OPEN.iterdir()):
            archive.write(path, f"{path.parent.name}/{path.name}")
    choose(page, here / "both.zip")
    assert "Riverside" in page.text_content("#overview .clean")
    assert "Lakeside" in page.text_content("#overview .findings")
    with checking(page):
        page.get_by_role("button", name="Lakeside Open").click()
    assert "tiebreak-value-differs" in dict(findings(page))


def test_an_inbox_is_sorted_as_rating_reports_and_gives_a_reply(page):
    page.get_by_label("Check as rating reports").check()
    with checking(page):
        page.set_input_files("#folder", ROOT / "examples/federation/inbox")
    headings = [one.partition(" (")[0] for one in page.locator("#overview h2").all_text_contents()]
    assert headings == ["Send back", "Look at", "Accept", "Could not be checked"]
    with checking(page):
        page.locator("#overview [data-show]").first.click()
    page.get_by_role("button", name="Write a reply").click()
    assert "What to do" in page.wait_for_selector("#reply-text pre").text_content()
    with checking(page):
        page.get_by_label("Check as rating reports").uncheck()


def test_advice_names_a_field_and_no_option(page, here):
    for name in page.locator("[data-example]").all_text_contents():
        example(page, name)
        said = page.inner_text("#outcome")
        for quoted in page.locator("#outcome blockquote").all_inner_texts():
            said = said.replace(quoted, "")  # the user's own file
        assert not FOR_A_TERMINAL.search(said)
    (here / "a.trf").write_text(trf_from_shorthand(f"042 02/03/2026\n{ALL_PLAYED}"))
    choose(page, here / "a.trf")
    assert 'the field "First day" settles it' in page.inner_text("#summary")


def type_first_day(page, keys):
    page.focus("#date")
    page.keyboard.type(keys, delay=20)


def test_an_erased_first_day_gives_no_verdict_and_then_the_files_own(page):
    example(page)
    with checking(page):
        type_first_day(page, "09122025")
    assert "2025-09-12" in page.inner_text("#summary")
    page.keyboard.press("Backspace")
    assert not page.is_visible("#summary .verdict")
    page.get_by_role("button", name="Check again").click()
    assert "not a whole date" in page.inner_text("#unsettled")
    assert not page.is_visible("#summary .verdict")
    page.focus("#tiebreaks")
    page.focus("#date")
    with checking(page):
        for key in ("Backspace", "Tab", "Backspace", "Tab", "Backspace", "Enter"):
            page.keyboard.press(key)
    assert page.input_value("#date") == "2026-09-12"
    assert page.is_visible("#summary .verdict")
    assert "2025" not in page.inner_text("#summary")


def test_a_year_of_two_digits_gives_no_verdict_and_can_be_undone(page):
    example(page)
    before = findings(page)
    type_first_day(page, "091225")
    page.get_by_role("button", name="Check again").click()
    assert not page.is_visible("#summary .verdict")
    with checking(page):
        page.get_by_role("button", name="Undo corrections").click()
    assert (page.input_value("#date"), findings(page)) == ("2026-09-12", before)
    assert page.is_visible("#summary .verdict")


def test_a_list_that_is_refused_gives_no_verdict(page):
    example(page)
    with checking(page):
        page.fill("#tiebreaks", "BH, nonsense")
        page.keyboard.press("Enter")
    assert "nonsense" in page.inner_text("#unsettled")
    assert not page.is_visible("#summary .verdict")


@pytest.mark.parametrize("other", ["open.trf", "other.trf"])
def test_corrections_belong_to_their_event_and_the_report_names_them(page, here, other):
    choose(page, EXAMPLE / "open.trf")
    with checking(page):
        type_first_day(page, "09122025")
    assert "not read from the files: the first day, 2025-09-12" in report(page)
    (here / other).write_bytes((OPEN / "open.trf").read_bytes())
    choose(page, here / other)
    assert page.input_value("#date") == "2026-06-01"
    assert "typed" not in page.inner_text("#summary")


def test_a_rejected_file_blocks_nothing(page, here):
    (here / "empty.trf").write_text("")
    choose(page, here / "empty.trf")
    choose(page, EXAMPLE / "open.trf")
    assert "Lakeside" in page.inner_text("#summary .event")
    assert "empty.trf" in page.inner_text("#summary .finding")


def test_an_example_sets_the_users_input_aside(page):
    with checking(page):
        page.fill("#pasted", "The tournament is a Swiss of 5 rounds.")
    choose(page, OPEN / "open.trf")
    example(page)
    with checking(page):
        page.get_by_role("button", name="Back to my files").click()
    assert page.input_value("#pasted") == "The tournament is a Swiss of 5 rounds."
    assert "Riverside" in page.inner_text("#summary")


def test_the_report_has_the_computed_standings_if_the_trf_has_no_ranks(page, here):
    (here / "a.trf").write_text(trf_from_shorthand(ALL_PLAYED))
    choose(page, here / "a.trf")
    standings = report(page).partition("Standings, computed from the games")[2]
    assert re.findall(r"Player (\d)", standings)[:2] == ["3", "1"]


def test_a_file_that_takes_the_place_of_its_namesake_is_named(page):
    choose(page, ROOT / "examples/open/open.trf")
    assert not page.is_visible("#replaced")
    choose(page, ROOT / "examples/prizes/open.trf")
    assert page.inner_text("#replaced").endswith("same name: open.trf")
