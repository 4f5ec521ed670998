"""After one visit the page needs no host, and it takes a new version whole."""

import shutil
import subprocess
import sys

import pytest

from c07lint.browser.words import for_page
from tests.browser.driving import checking, choose, example, findings
from tests.browser.hosting import Host
from tests.browser.kinds import kinds, saved
from tests.running import checked
from tests.shared import ROOT

pytestmark = pytest.mark.browser

SOURCES = ("c07lint", "data", "examples", "rules", "schemas", "web")
KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
    [name, (await (await caches.open(name)).keys()).map((request) => request.url)])))"""


@pytest.fixture(scope="module")
def second_site(tmp_path_factory):
    """It has a further module, and another name in an example."""
    root = tmp_path_factory.mktemp("second")
    for name in SOURCES:
        shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "LICENSE", root)
    (root / "web/page/further.js").write_text("export {};")
    with (root / "web/page/main.js").open("a") as main:
        main.write('import "./further.js";\n')
    for path in (root / "examples/wrong-buchholz").iterdir():
        path.write_bytes(path.read_bytes().replace(b"Hugo", b"Hank"))
    subprocess.run([sys.executable, root / "web/build.py", root / "site"], check=True)
    return root / "site"


@pytest.fixture
def host(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("host"))
    yield host
    host.stop()


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        context.set_default_timeout(90_000)
        yield context


def visit(context, address, state="Ready to work offline"):
    page = context.new_page()
    page.goto(address)
    says(page, state)
    return page


def says(page, state):
    page.wait_for_selector(f"#offline:has-text('{state}')")


def forget_downloads(page):
    """Or the browser's own cache would stand in for the host."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def come_back(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def names_in_example(page):
    example(page)
    return {name for name in ("Hugo", "Hank") if name in page.text_content("#details")}


def version(site):
    return next(site.glob("v-*")).name


def versions_kept(page):
    return [name.split()[-1] for name in page.evaluate("caches.keys()")]


def test_the_first_visit_reads_every_kind_of_file_once_the_host_is_gone(context, host, site, here):
    address = host.publish(site, "some club/c07lint")
    page = visit(context, address)
    host.stop()
    forget_downloads(page)
    for kind, files in kinds().items():
        choose(page, *saved(files, here / kind))
        expected = checked(kind)
        assert expected["checked"], kind
        found = [(one["rule"], for_page(one["message"])) for one in expected["findings"]]
        assert findings(page) == found, kind
        assert page.locator("#summary .verdict").count() == 1, kind
        with checking(page):
            page.click("#clear")
    assert names_in_example(page) == {"Hugo"}
    (kept,) = page.evaluate(KEPT).values()
    built = {path.relative_to(site).as_posix() for path in site.rglob("*.*")}
    assert {url.removeprefix(address) for url in kept} == built - {
        ".c07lint-site",
        "service-worker.js",
    }


def test_two_sites_open_again_with_a_host_that_hangs_or_is_gone(
    context, host, site, second_site, here
):
    outer, inner = host.publish(site, "club"), host.publish(second_site, "club/new")
    for address in (outer, inner):
        page = visit(context, address)
        forget_downloads(page)
        page.close()
    host.hang()
    page = visit(context, outer + "index.html?from=mail#top")
    assert names_in_example(page) == {"Hugo"}
    page.close()
    host.stop()
    page = visit(context, inner)
    assert names_in_example(page) == {"Hank"}
    choose(page, *saved(kinds()["PDF"], here))
    assert "buchholz-in-round-robin" in dict(findings(page))


def test_a_new_version_is_taken_whole_and_only_when_asked(context, host, site, second_site, here):
    old, new = version(site), version(second_site)
    address = host.publish(site, "club")
    page = visit(context, address)
    with checking(page):
        page.get_by_label("Or paste text").fill("Ties are broken by Buchholz.")

    host.publish(second_site, "club")
    (host.folder / "club" / new / "further.js").write_text("// half uploaded")
    page.evaluate("navigator.serviceWorker.ready.then((one) => one.update())")
    until(page, "navigator.serviceWorker.ready.then((one) => !one.installing)")
    assert versions_kept(page) == [old]
    says(page, "Ready to work offline")

    host.publish(second_site, "club")
    host.asked.clear()
    come_back(page)
    says(page, "A new version is ready")
    assert page.input_value("#pasted") == "Ties are broken by Buchholz."
    assert not [path for path in host.asked if "pyodide" in path]

    host.stop()
    forget_downloads(page)
    other = visit(context, address)
    assert names_in_example(other) == {"Hank"}
    assert names_in_example(page) == {"Hugo"}
    assert versions_kept(page) == [old, new]
    with page.expect_navigation():
        page.get_by_role("button", name="Reload and start again").click()
    assert names_in_example(page) == {"Hank"}
    until(page, "caches.keys().then((names) => names.length === 1)")
    assert versions_kept(page) == [new]


def until(page, promise):
    """Playwright's own wait takes a promise for true."""
    for _ in range(300):
        if page.evaluate(promise):
            return
        page.wait_for_timeout(200)
    pytest.fail(f"never: {promise}")


def test_a_copy_that_failed_or_was_dropped_is_told_and_made_again(context, host, site):
    address = host.publish(site, "club")
    next(host.folder.rglob("pypdfium2.zip")).unlink()
    page = visit(context, address, "Not saved for use offline")
    assert versions_kept(page) == []
    host.publish(site, "club")
    come_back(page)
    says(page, "Ready to work offline")
    host.stop()
    forget_downloads(page)
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    come_back(page)
    says(page, "Not saved for use offline")
    host.start()
    come_back(page)
    says(page, "Ready to work offline")


def test_without_https_it_says_so_and_still_checks(context, host, site):
    address = host.publish(site, "club").replace("127.0.0.1", "club.test")
    page = visit(context, address, "no HTTPS, so it cannot work offline")
    assert names_in_example(page) == {"Hugo"}
