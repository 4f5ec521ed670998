"""The site, built once, served from a sub-path on loopback and opened in the system's Chromium."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.shared import ROOT

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# A name for loopback that the browser does not trust as it does HTTPS.
PLAIN_HOST = ["--host-resolver-rules=MAP club.test 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        pytest.skip("there is no Chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=PLAIN_HOST)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("there is no npm")
    folder = tmp_path_factory.mktemp("host") / "some club" / "c07lint"
    subprocess.run([sys.executable, ROOT / "web/build.py", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def address(site):
    """From an ordinary static server, as any host would be."""
    command = [sys.executable, "-um", "http.server", "-b", "127.0.0.1", "-d", site.parents[1], "0"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet, text=True) as server:
        yield re.search(r"http://[\d.:]+/", server.stdout.readline())[0] + "some%20club/c07lint/"
        server.terminate()


@pytest.fixture(scope="session")
def traffic():
    return {"requests": [], "errors": []}


@pytest.fixture(scope="session")
def opened(browser, address, traffic):
    """One page for all the tests, since starting Python takes seconds."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(15_000)
    context.on("request", lambda request: traffic["requests"].append(request))
    page = context.new_page()
    page.on("pageerror", lambda error: traffic["errors"].append(str(error)))
    page.on("console", lambda said: said.type == "error" and traffic["errors"].append(said.text))
    page.goto(address)
    return page


@pytest.fixture
def page(opened, address, traffic):
    """Emptied before each test. After each, it must have only fetched files of its own site."""
    opened.set_viewport_size({"width": 1100, "height": 800})
    opened.keyboard.press("Escape")
    opened.click("#check-tab")
    if opened.is_visible("#clear"):
        opened.click("#clear")
    traffic["errors"].clear()
    yield opened
    assert traffic["errors"] == []
    for request in traffic["requests"]:
        assert request.url.startswith((address, "blob:"))
        assert (request.method, "?" in request.url) == ("GET", False)
