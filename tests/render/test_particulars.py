"""`venue`, `federation`, `chief_arbiter` and `time_control` are published, and disturb nothing."""

import pytest

from c07lint.render import languages
from tests.render.test_provisions_read_back import OPEN, read, rendered

STATED = {
    "venue": "Riverside Hall, 12 Mill Lane",
    "federation": "IRL",
    "chief_arbiter": "IA Ada Example (99000001)",
    "time_control": "90 min/40 moves + 30 min + 30 sec/move",
}
# Words that mean something else in the rest of the regulations.
MISLEADING = {
    "venue": "Swiss Hotel, 1 May Street",
    "federation": "SUI",
    "chief_arbiter": "FA Robin Buchholz-Berger",
    "time_control": "40/90, SD/30 +30",
}

pytestmark = pytest.mark.parametrize("language", languages())


def understood(text):
    found = read(text)
    return (
        {key: one.value for key, one in found.provisions.items()},
        [(one.system, [entry.meaning for entry in one.entries]) for one in found.lists],
        {one.topic for one in found.statements},
    )


@pytest.mark.parametrize("stated", [STATED, MISLEADING])
@pytest.mark.parametrize("system", ["swiss", "round-robin"])
def test_they_are_published_and_read_as_no_other_provision(language, stated, system):
    event = {**OPEN, "system": system, "playoff": {"places": [1]}}
    text = rendered(event | stated, language)
    assert all(value in text for value in stated.values())
    assert understood(text) == understood(rendered(event, language))


def test_what_sections_share_is_said_once(language):
    sections = [{"name": "Masters"}, {"name": "Minor", "time_control": "60+30"}]
    text = rendered({**OPEN, **STATED, "sections": sections}, language)
    assert text.count(STATED["venue"]) == 1
    order = [STATED["venue"], "Masters", STATED["time_control"], "Minor", "60+30"]
    assert sorted(order, key=text.index) == order
