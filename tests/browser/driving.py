"""Steps that the tests of the page share."""

from contextlib import contextmanager

from tests.shared import ROOT

EXAMPLE = ROOT / "examples/wrong-buchholz"


@contextmanager
def checking(page):
    """Waits for the outcome of the check that the block starts."""
    # The end of an earlier request, such as "Start again", must not be taken for this one's.
    page.wait_for_selector("#outcome[aria-busy=true]", state="detached", timeout=90_000)
    page.evaluate("document.getElementById('outcome').removeAttribute('aria-busy')")
    yield
    page.wait_for_selector("#outcome[aria-busy=false]", state="attached", timeout=90_000)


def choose(page, *paths):
    with checking(page):
        page.set_input_files("#files", paths)


def example(page, name="A wrong Buchholz"):
    with checking(page):
        page.get_by_role("button", name=name).click()


def findings(page):
    return [
        (one.get_attribute("data-rule"), one.locator("h4").text_content())
        for one in page.locator("[data-rule]").all()
    ]
