"""The main tasks in the system's Firefox, which Playwright cannot drive but Marionette can."""

import shutil
from functools import partial

import pytest

from tests.browser.hosting import Host
from tests.browser.kinds import kinds, saved

pytestmark = pytest.mark.browser

DIFFERS = "[data-rule=tiebreak-value-differs]"
SETTINGS = {
    "browser.cache.disk.enable": False,  # or it would stand in for the host
    "browser.cache.memory.enable": False,
}


class Firefox:
    def __init__(self, marionette, driver):
        self.driver = driver
        self._wait = partial(marionette.Wait, driver, timeout=120)

    def find(self, selector, text=""):
        script = """return [...document.querySelectorAll(arguments[0])]
            .find((one) => one.checkVisibility() && one.textContent.includes(arguments[1]))"""
        return self._wait().until(
            lambda _: self.driver.execute_script(script, [selector, text]),
            message=f"no {selector} with {text!r}",
        )

    def has(self, selector):
        return bool(self.driver.find_elements("css selector", selector))

    def press(self, keys):
        actions = self.driver.actions.sequence("key", "keyboard")
        actions.send_keys(keys).perform()


@pytest.fixture
def firefox(tmp_path_factory):
    marionette = pytest.importorskip("marionette_driver")
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("there is no Firefox")
    folder = tmp_path_factory.mktemp("firefox")
    try:
        driver = marionette.marionette.Marionette(
            bin=program,
            port=0,
            headless=True,
            prefs=SETTINGS,
            workspace=str(folder),
            gecko_log=str(folder / "log"),
        )
        driver.start_session()
    except Exception as error:  # each of its libraries has errors of its own
        pytest.skip(f"Firefox cannot be driven: {error}")
    yield Firefox(marionette, driver)
    driver.cleanup()
    driver.instance = None  # its profile fails noisily if it lasts until Python exits


def test_the_main_tasks_once_the_host_is_gone(firefox, site, here, tmp_path_factory):
    from marionette_driver.keys import Keys

    host = Host(tmp_path_factory.mktemp("host"))
    address = host.publish(site, "some club/c07lint")
    firefox.driver.navigate(address)
    firefox.find("#offline", "Ready to work offline")
    host.stop()
    (document,) = saved(kinds()["PDF"], here)
    firefox.find("#files").send_keys(str(document))
    firefox.find("[data-rule=buchholz-in-round-robin]")

    firefox.driver.navigate(address + "index.html")
    firefox.find("[data-example]", "A wrong Buchholz").click()
    firefox.find(DIFFERS)
    firefox.find("label[for=date]").click()
    firefox.press("09122025" + Keys.ENTER)
    firefox.find("#outcome[aria-busy=false] #summary", "2024")
    assert firefox.find("#date").get_property("value") == "2025-09-12"
    assert not firefox.has(DIFFERS)
    firefox.find("label[for=date]").click()
    firefox.press(Keys.BACK_SPACE + Keys.ENTER)
    firefox.find("#unsettled")
    firefox.find("#undo").click()
    firefox.find(DIFFERS)
    assert firefox.find("#date").get_property("value") == "2026-09-12"

    firefox.find("tr[data-number] button", "Hugo Example").click()
    firefox.find("#working-body", "Buchholz")
    firefox.press(Keys.ESCAPE)
    firefox.find("main:not(:has(dialog[open]))")

    firefox.find("#calculator-tab").click()
    firefox.find("#rounds").send_keys("3.5:1 4:= 3:1 2.5:0" + Keys.ENTER)
    firefox.find("#calculation", "3.5 + 4 + 3 + 2.5")
